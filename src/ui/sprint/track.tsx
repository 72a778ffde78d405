import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { Sprite } from '../kit/sprite';
import './track.css';

const FANS = [
  'postie-duckling',
  'granny-tortoise',
  'plus-piglet',
  'baker-hedgehog',
  'blank-bunny',
  'tally-goose',
];
const POSTS_EVERY = 5;
/** The ghost stays in sight, this many steps behind or ahead at most. */
const [BEHIND, AHEAD] = [2, 4];

interface Props {
  /** Right answers: so far, by the best run at this point, and by the best run in all. With no best, that is 0. */
  right: number;
  ghost: number;
  best: number;
  pose: 'waiting' | 'running' | 'cheering';
  children?: ComponentChildren;
}

function Runner({ pose, at, class: kind }: Pick<Props, 'pose'> & { at: number; class: string }) {
  const frames = { waiting: ['side'], running: ['side-1', 'side-2'], cheering: ['cheer'] }[pose];
  return (
    <div class={`runner ${kind} is-${pose}`} style={{ '--at': at }}>
      {/* A new key starts the leap again. */}
      <div key={at} class={at > 0 ? 'runner-leap' : ''}>
        {at > 0 && <Sprite name="shared/puff" class="runner-puff" />}
        {frames.map((frame) => (
          <Sprite key={frame} name={`shared/mimi-${frame}`} class="runner-frame" />
        ))}
      </div>
    </div>
  );
}

/** Each right answer is a step. The view follows Mimi, past the fans and toward the flag of her best run. */
export function Track({ right, ghost, best, pose, children }: Props) {
  const nearest = Math.floor(right / POSTS_EVERY);
  const stretches = [-2, -1, 0, 1, 2, 3].map((offset) => nearest + offset);
  return (
    <div class="sprint-track" data-testid="track" data-value={right} data-ghost={ghost}>
      <Sprite name="sunny-village/backdrop" class="track-view" />
      <div class="track-lanes" />
      <div class="track-world" style={{ '--at': -right }} aria-hidden="true">
        {stretches.map((stretch) => (
          <div key={stretch} class="track-stretch" style={{ '--at': stretch * POSTS_EVERY }}>
            <Sprite name={`sunny-village/${FANS.at(stretch % FANS.length)}`} class="track-fan" />
            {stretch >= 0 && (
              <span class={stretch ? 'track-post' : 'track-start'} data-steps={stretch * POSTS_EVERY} />
            )}
          </div>
        ))}
        {best > 0 && (
          <>
            <div class="track-best" style={{ '--at': best }}>
              <Sprite name="shared/medal" class="track-medal" />
            </div>
            <Runner
              class="runner-ghost"
              pose={pose === 'running' ? pose : 'waiting'}
              at={Math.min(Math.max(ghost, right - BEHIND), right + AHEAD)}
            />
          </>
        )}
        <Runner class="runner-own" pose={pose} at={right} />
      </div>
      {best > 0 && (
        <p class="track-record" data-testid="best" data-value={best}>
          <Sprite name="shared/medal" /> {t`Your best: ${best}`}
        </p>
      )}
      {children}
    </div>
  );
}
