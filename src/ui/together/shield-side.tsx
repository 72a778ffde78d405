import { msg } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { playSound } from '../../app/sound/sounds';
import { usingTouch } from '../../platform/input-kind';
import { excessOf, isUp, otherSeat, SEATS, type Shield } from '../../rules/together/shield';
import { useAnnouncement } from '../kit/announcer';
import { Cat } from '../kit/cat';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { useDigitKeys } from '../questions/use-digit-keys';
import { Body, Head, keysOf, useSettled, type SideProps } from './parts';
import './shield-side.css';

/** Up to this, a number is shown as counters. */
const COUNTABLE = 20;

/** The whole, which each child's part fills from their own end. */
function Frame({ shield: { whole, parts } }: { shield: Shield }) {
  const [first, second] = [parts[0] ?? 0, parts[1] ?? 0];
  if (whole > COUNTABLE)
    return (
      <div class="duo-strip">
        {SEATS.map((seat) => (
          <span
            key={seat}
            class={`seat-${seat}`}
            style={{ width: `${(100 * (parts[seat] ?? 0)) / whole}%` }}
          />
        ))}
      </div>
    );
  return (
    <div class={`duo-frame ${whole > 10 ? 'of-tens' : ''}`}>
      {Array.from({ length: whole }, (_, at) => (
        <span key={at} class={at < first ? 'seat-0' : at >= whole - second ? 'seat-1' : undefined} />
      ))}
    </div>
  );
}

export function ShieldSide({ mate, shield }: SideProps & { shield: Shield }) {
  const { shown, spoken } = useWords();
  const { seat, team } = mate;
  const { whole, parts, hands } = shield;
  const [tried, setTried] = useState<number[]>([]);
  const open = useSettled() && parts[seat] === null;
  const [{ name }, given, last] = [
    team.mates[otherSeat(seat)].session.player.value,
    parts[otherSeat(seat)],
    tried.at(-1),
  ];

  const pick = (card?: number) => {
    if (!open || card === undefined) return;
    if (excessOf(shield, seat, card) === 0) return team.send({ type: 'part', seat, card });
    playSound('knock');
    setTried([...tried, card]);
  };
  const say = () => {
    if (parts[seat] !== null)
      return isUp(shield) ? msg`Now ${name} adds the rest!` : msg`You made ${whole} together!`;
    if (given === null) return msg`Make ${whole} together. Pick your part!`;
    if (last === undefined) return msg`${name} gave ${given}. How many more make ${whole}?`;
    return excessOf(shield, seat, last) > 0
      ? msg`That makes more than ${whole}. Try fewer!`
      : msg`That makes less than ${whole}. Try more!`;
  };
  const [words, keys] = [say(), keysOf(mate)];
  useDigitKeys(keys, (index) => pick(hands[seat][index]));
  useAnnouncement(shown(words));

  const [first, second] = team.mates.map((each) => (
    <span key={each.seat} class={`duo-part seat-${each.seat}`} data-testid={`part-${each.seat}`}>
      <Cat look={each.session.player.value} silent />
      {parts[each.seat] ?? '?'}
    </span>
  ));
  return (
    <>
      <Head mate={mate} sentences={[spoken(words)]} />
      <Body>
        <div class={`duo-sum ${isUp(shield) ? '' : 'made'}`} data-testid="shield" data-value={whole}>
          <p>{shown(words)}</p>
          <p class="duo-equation">
            {first} + {second} =
            <span class="duo-whole">
              <Sprite name="together/shield" />
              <b>{whole}</b>
            </span>
          </p>
          <Frame shield={shield} />
        </div>
      </Body>
      <div class="choices duo-cards">
        {hands[seat].map((card, index) => (
          <button
            key={card}
            type="button"
            class={`button choice ${tried.includes(card) ? 'struck-out' : ''} ${card === parts[seat] ? 'right' : ''}`}
            disabled={!open || tried.includes(card)}
            data-testid="shield-card"
            data-value={card}
            onClick={() => pick(card)}
          >
            {!usingTouch.value && <kbd aria-hidden="true">{keys[index]}</kbd>}
            {card}
            {whole <= COUNTABLE && (
              <span class="duo-dots">
                {Array.from({ length: card }, (_, at) => (
                  <span key={at} />
                ))}
              </span>
            )}
          </button>
        ))}
      </div>
    </>
  );
}
