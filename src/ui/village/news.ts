// What is heard and said as things happen in the village.
import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import type { Hand } from '../../app/village/hand';
import type { Visit, VisitEvent } from '../../app/village/visit';
import type { Thing as Stocked } from '../../content/village/thing';
import { inTheWay } from '../../rules/village/layout';
import type { Thing } from '../../rules/village/thing';
import { announce } from '../kit/announcer';
import { toast } from '../kit/toast';

/** `asked`: the child pressed for it, so even a quiet thing answers. */
export function react(thing: Thing, asked = false): void {
  const { sound = asked ? 'tap' : undefined, words = asked ? thing.name : undefined } =
    (thing as Stocked).reaction ?? {};
  if (sound) playSound(sound);
  if (words) toast(thing.sprite, shown(words));
}

export function tell(event: VisitEvent): void {
  if (!('piece' in event)) return;
  const { thing } = event.piece;
  const name = shown(thing.name);
  if (event.type === 'passed') react(thing);
  if (event.type === 'picked-up') playSound('pickUp');
  if (event.type === 'put-down') {
    playSound('build');
    announce(t`Placed: ${name}.`);
  }
  if (event.type === 'put-away') {
    playSound('putDown');
    toast('village/box', t`Back in your box: ${name}.`);
  }
  if (event.type === 'no-room') {
    playSound('knock');
    toast(thing.sprite, t`That spot is taken. Try another one!`);
  }
}

/** For a screen reader, each time that the hand moves. */
export function describeHand({ layout }: Visit, hand: Hand): string {
  const { plot } = layout.value;
  const [row, column] = [hand.box.row - plot.row + 1, hand.box.column - plot.column + 1];
  const held = hand.held.value;
  const other = held ? inTheWay(layout.value, held, hand.box) : hand.under;
  const [holding, name] = [shown(held?.thing.name ?? ''), shown(other?.thing.name ?? '')];
  return [
    t`Row ${row}, column ${column}.`,
    other ? t`Here: ${name}.` : t`This spot is free.`,
    held ? t`You hold: ${holding}.` : '',
  ].join(' ');
}
