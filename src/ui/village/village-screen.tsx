import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { leaveGame, overlayOpen } from '../../app/navigation/navigation';
import { shownScene } from '../../app/navigation/stage-link';
import { playSound } from '../../app/sound/sounds';
import type { Hand } from '../../app/village/hand';
import type { Target } from '../../app/village/stroll';
import type { Visit } from '../../app/village/visit';
import { usingTouch } from '../../platform/input-kind';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { restFocus } from '../kit/focus';
import { useBack, useWindowEvent } from '../kit/hooks';
import { MuteButton } from '../kit/mute-button';
import { ReadMenu } from '../kit/read-aloud';
import { toast, Toast } from '../kit/toast';
import { Purse } from '../rewards/shells';
import { gainInWords } from '../rewards/wording';
import { WalkControls } from '../walking/controls';
import { GoToDialog } from './go-to-dialog';
import { describeHand, react, tell } from './news';
import { PANELS, type PanelProps, type Row } from './panels';
import { StoreDialog } from './store-dialog';
import { TARGETS } from './targets';
import './village.css';

type Panel = FunctionComponent<PanelProps>;
type Open = (panel: Panel) => void;

function nameOf({ residents }: Visit, target: Target): string {
  if (target.kind === 'thing') return shown(target.thing.name);
  return shown(
    (target.kind === 'friend' && residents.value[target.index]?.name) || TARGETS[target.kind].name,
  );
}

function Walking({ visit, open }: { visit: Visit; open: Open }) {
  const near = visit.stroll.near.value;
  const { placed, stored } = visit.layout.value;
  const name = near && nameOf(visit, near);
  const action = near
    ? { icon: TARGETS[near.kind].icon, word: shown(TARGETS[near.kind].word), kind: near.kind }
    : { icon: 'shared/life', word: t`Meow` };
  const arrange = () => {
    visit.startArranging();
    restFocus();
    if (placed.length === 0) open(StoreDialog);
  };
  useAnnouncement(name && t`${name}: press Space or the action button.`);
  return (
    <>
      <div class="village-tools">
        {Object.entries<Row>(PANELS).map(
          ([id, { Dialog: panel, button }]) =>
            button && (
              <Button
                key={id}
                icon={button.icon}
                class="tile"
                testId={`open-${id}`}
                onPress={() => open(panel)}
              >
                {shown(button.name)}
              </Button>
            ),
        )}
        {placed.length + stored.length > 0 && (
          <Button icon="village/move" class="tile" testId="arrange" onPress={arrange}>{t`Arrange`}</Button>
        )}
      </div>
      <div class="village-middle">
        <Toast />
      </div>
      <WalkControls walk={visit} action={action}>
        <Button
          icon="shared/signpost"
          instant
          testId="go-to"
          onPress={() => open(GoToDialog)}
        >{t`Go to`}</Button>
      </WalkControls>
    </>
  );
}

function hintFor({ held }: Hand): string {
  if (usingTouch.value) return held.value ? t`Tap where it goes.` : t`Tap a thing to move it.`;
  return held.value
    ? t`Click where it goes, or use the arrows and Space.`
    : t`Click a thing, or use the arrows and Space.`;
}

function Arranging({ visit, hand, open }: { visit: Visit; hand: Hand; open: Open }) {
  const piece = hand.held.value ?? hand.under;
  const action = {
    icon: piece?.thing.sprite ?? 'village/move',
    word: hand.held.value ? t`Put here` : t`Pick up`,
    kind: piece && hand.hasRoom ? 'hand' : undefined,
  };
  useAnnouncement(describeHand(visit, hand));
  useWindowEvent(
    'keydown',
    ({ key }) => !overlayOpen.value && ['Delete', 'Backspace'].includes(key) && hand.putAway(),
  );
  return (
    <>
      <div class="village-tools">
        <Button
          icon="village/box"
          class="tile"
          testId="open-box"
          onPress={() => open(StoreDialog)}
        >{t`My box`}</Button>
        {piece && (
          <Button
            icon="menu/restore"
            class="tile"
            testId="put-away"
            onPress={() => hand.putAway()}
          >{t`Put away`}</Button>
        )}
      </div>
      <div class="village-middle">
        <p class="panel hud-panel village-hint" data-testid="hand" data-holding={hand.held.value?.thing.id}>
          {hintFor(hand)}
        </p>
        <Toast />
      </div>
      <WalkControls walk={visit} action={action}>
        <Button
          icon="menu/check"
          instant
          testId="done"
          onPress={() => visit.stopArranging()}
        >{t`Done`}</Button>
      </WalkControls>
    </>
  );
}

export function VillageScreen({ visit }: { visit: Visit }) {
  const { session } = visit;
  const panel = useSignal<Panel | null>(null);
  const open: Open = (next) => (panel.value = next);
  const close = () => {
    panel.value = null;
    // A dialog gives the focus back to its button, where Space would open it again.
    setTimeout(() => overlayOpen.peek() || restFocus());
  };

  const reach = (target: Target | null) => {
    if (!target) return playSound('meow');
    if (target.kind === 'exit') return leaveGame();
    if (target.kind === 'thing') return react(target.thing, true);
    playSound(target.kind === 'cat' ? 'meow' : 'talk');
    if (target.kind === 'friend') visit.talkedTo = visit.residents.peek()[target.index];
    open(PANELS[target.kind === 'friend' ? 'friends' : target.kind].Dialog);
  };
  useEffect(
    () => visit.events.listen((event) => (event.type === 'reached' ? reach(event.target) : tell(event))),
    [visit],
  );

  const isShown = shownScene.value === 'village';
  useEffect(() => {
    const cheer = isShown && gainInWords(visit.gain);
    if (!cheer) return;
    playSound('coins');
    toast('shared/shell', cheer);
  }, [isShown]);

  const hand = visit.hand.value;
  const goBack = () => (hand ? visit.stopArranging() : leaveGame());
  useBack(goBack);
  const Opened = panel.value;
  return (
    <div class="screen over-stage village">
      <h1 class="unseen">{t`My village`}</h1>
      <div class="village-top">
        <Button icon="menu/back" label={t`Back`} testId="back" onPress={goBack} />
        <Purse session={session} testId="shells" />
        <ReadMenu />
        <MuteButton />
      </div>
      {hand ? <Arranging visit={visit} hand={hand} open={open} /> : <Walking visit={visit} open={open} />}
      {Opened && <Opened session={session} visit={visit} onClose={close} />}
    </div>
  );
}
