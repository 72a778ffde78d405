import { rangeText } from '../../content/castle/words';
import { attemptsLeft, type Quest } from '../../rules/castle/quest';
import type { Span } from '../../rules/castle/spans';

export function QuestPanel({ quest, range }: { quest: Quest; range: Span }) {
  const left = attemptsLeft(quest);
  const used = quest.guesses.length;
  return (
    <section class="castle-quest castle-glass">
      <h2>Adventurer's Quest</h2>
      <dl>
        <div>
          <dt>Current Range</dt>
          <dd data-testid="current-range">{rangeText(range)}</dd>
        </div>
        <div>
          <dt>Attempts Used</dt>
          <dd data-testid="attempts-used" data-value={used}>
            {used}
          </dd>
        </div>
        <div>
          <dt>Attempts Left</dt>
          <dd data-testid="attempts-left">{left === Infinity ? 'Unlimited' : left}</dd>
        </div>
      </dl>
    </section>
  );
}
