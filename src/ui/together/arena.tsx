import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { after } from '../../app/questions/after';
import type { Team } from '../../app/together/team';
import { stageOf, STAGES, TEAM_MOVE, type RunEvent } from '../../rules/together/run';
import { isUp, SEATS, type Shield } from '../../rules/together/shield';
import { Hearts } from '../battle/hud';
import { Cat } from '../kit/cat';
import { Sprite } from '../kit/sprite';
import './arena.css';
import './arena-motion.css';

/** As long as the longest animation. */
const SHOWS_MS = 1500;
const SPARKS = 8;

type Happening = RunEvent & { id: number };

/** The events of the last moment. Each is drawn once, by elements that animate as they appear. */
function useHappenings(team: Team): readonly Happening[] {
  const recent = useSignal<readonly Happening[]>([]);
  useLayoutEffect(() => {
    let count = 0;
    return team.events.listen((event) => {
      const happening = { ...event, id: count++ };
      recent.value = [...recent.value, happening];
      after(SHOWS_MS, () => (recent.value = recent.value.filter((each) => each !== happening)));
    });
  }, [team]);
  return recent.value;
}

function Burst({ of, class: name }: { of: string; class: string }) {
  return (
    <div class={`duo-burst ${name}`}>
      {Array.from({ length: SPARKS }, (_, at) => (
        <Sprite key={at} name={of} style={{ '--turn': `${(at + 0.5) / SPARKS}turn` }} />
      ))}
    </div>
  );
}

/** Each child's part fills it from their own side. */
function Bubble({ shield: { whole, parts }, class: name = '' }: { shield: Shield; class?: string }) {
  const [first, second] = parts.map((part) => `${(part ?? 0) / whole}turn`);
  return (
    <div class={`duo-bubble ${name}`} style={{ '--first': first, '--second': second }}>
      <Sprite name="together/shield" />
      <b>{whole}</b>
    </div>
  );
}

function Effect({ event }: { event: Happening }) {
  switch (event.type) {
    case 'hit':
      return (
        <>
          <Sprite name="shared/yarn-ball" class={`icon duo-shot from-${event.seat}`} />
          <Burst of="shared/sparkle" class="of-hit" />
        </>
      );
    case 'struck':
      return <Sprite name="shared/heart-half" class="icon duo-lost-heart" />;
    case 'team-move':
      return (
        <>
          <div class="duo-rays" />
          <Sprite name="shared/star" class="icon duo-big-star" />
          <Burst of="shared/star" class="of-team" />
          <Sprite name="shared/heart" class="icon duo-new-heart" />
        </>
      );
    case 'shield-broken':
      return (
        <>
          <Bubble shield={event.shield} class="bursting" />
          <Burst of="together/shard" class="of-shield" />
        </>
      );
    default:
      return null;
  }
}

/** The boss and all that the two share. It has no words, because they may read different languages. */
export function Arena({ team, far }: { team: Team; far?: boolean }) {
  const { run, region, mates } = team;
  const { phase, hp, held, hearts, charge, shield, stage } = run.value;
  const { boss, look } = region;
  const happenings = useHappenings(team);
  const latest = (...types: RunEvent['type'][]) =>
    happenings.filter(({ type }) => types.includes(type)).at(-1);
  const move = latest('team-move');
  const blow = latest('team-move', 'shield-broken') ?? latest('hit', 'struck');
  const beaten = phase === 'beaten' || phase === 'won';
  const laughing = phase === 'meeting' || phase === 'lost' || phase === 'won';
  const hurt = beaten || (blow !== undefined && blow.type !== 'struck' && !isUp(shield));
  const full = stageOf(run.value).hp;
  const [name, percent] = [shown(boss.name), Math.ceil((100 * hp) / full)];
  const charged = Math.round((50 * (charge[0] + charge[1])) / TEAM_MOVE.charge);

  return (
    <div
      class={`duo-arena ${far ? 'far' : ''} is-${phase}`}
      style={{ background: look.bossBackdrop.floor }}
      aria-hidden={far}
    >
      <Sprite name={look.bossBackdrop.sprite} class="duo-backdrop" />
      <div key={`boss ${blow?.id}`} class={`duo-boss ${blow ? `on-${blow.type}` : ''}`}>
        <Sprite
          name={laughing ? `${boss.sprite}-laugh` : hurt ? boss.hurtSprite : boss.sprite}
          class="duo-boss-art"
          label={name}
        />
      </div>
      {isUp(shield) && phase === 'fighting' && <Bubble shield={shield} />}
      {beaten && <Burst of="shared/star" class="of-win" />}
      {mates.map(({ seat, session }) => {
        const own = move ?? happenings.filter((each) => each.type === 'hit' && each.seat === seat).at(-1);
        return (
          <div key={`cat ${seat} ${own?.id}`} class={`duo-cat seat-${seat} ${own ? `on-${own.type}` : ''}`}>
            <Cat look={session.player.value} silent />
          </div>
        );
      })}
      <div class="duo-charge" role="img" aria-label={t`Team move: ${charged}% ready`}>
        {SEATS.map((seat) => (
          <span
            key={seat}
            class={`duo-beam seat-${seat}`}
            style={{ '--share': charge[seat] / TEAM_MOVE.charge }}
          />
        ))}
        <span class="duo-star">
          <Sprite name="shared/star-empty" />
          {SEATS.map(
            (seat) =>
              charge[seat] === TEAM_MOVE.charge && (
                <Sprite key={seat} name="shared/star" class={`icon half-${seat}`} />
              ),
          )}
        </span>
      </div>
      <div class="panel duo-hearts">
        <Hearts hp={hearts} />
      </div>
      <div
        class="panel duo-health"
        role="img"
        aria-label={t`${name}: ${percent}% health`}
        data-testid={far ? undefined : 'boss-health'}
        data-value={hp}
      >
        <div class="bar">
          <div class="duo-held" style={{ transform: `scaleX(${hp / full})` }} />
          <div class="duo-left" style={{ transform: `scaleX(${(hp - held) / full})` }} />
        </div>
        {STAGES.map((_, at) => (
          <Sprite
            key={at}
            name="shared/trophy"
            class={`icon ${at < stage + Number(beaten) ? '' : 'to-win'}`}
          />
        ))}
      </div>
      {happenings.map((event) => (
        <Effect key={event.id} event={event} />
      ))}
    </div>
  );
}
