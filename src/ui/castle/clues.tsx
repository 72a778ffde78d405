import { distanceText, HEAT_WORDS, hintText } from '../../content/castle/words';
import type { Clue } from '../../rules/castle/clues';
import { HEATS, legendShrinks, type Heat, type Legend } from '../../rules/castle/heat';
import type { Quest } from '../../rules/castle/quest';
import { formatNumber } from '../../rules/questions/format';
import { Sprite } from '../kit/sprite';
import './clues.css';

const HEAT_ICONS: Record<Heat, string> = {
  'so-close': 'castle/so-close',
  hot: 'shared/flame',
  warm: 'castle/warm',
  'not-quite': 'castle/not-quite',
};

const VERDICT_ICONS = {
  higher: { name: 'castle/higher', label: 'go higher' },
  lower: { name: 'castle/lower', label: 'go lower' },
  correct: { name: 'shared/star', label: 'correct' },
};

/** What the genie's words will mean for the next guess. */
export function ClueLegend({ quest, legend }: { quest: Quest; legend: Legend }) {
  const heats = quest.difficulty === 'hard' ? HEATS : (['so-close'] as const);
  return (
    <ul class="castle-legend" aria-label="What the genie's words mean now" data-testid="legend">
      {heats.map((heat) => (
        <li key={heat}>
          <Sprite name={HEAT_ICONS[heat]} />
          <span>
            {HEAT_WORDS[heat]} <span class="prose">{distanceText(legend[heat])} away</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The latest comes first. Where the legend changes, a guess on Hard keeps the distance that its word meant. */
export function EarlierGuesses({ quest, clues }: { quest: Quest; clues: readonly Clue[] }) {
  const keepsDistance = quest.difficulty === 'hard' && legendShrinks(quest.range);
  return (
    <ul class="castle-guesses" aria-label="Earlier guesses" tabIndex={clues.length > 0 ? 0 : undefined}>
      {[...clues].reverse().map(({ guess, verdict, heat, legend }) => (
        <li key={guess} data-testid="earlier-guess">
          {formatNumber(guess)}
          {verdict !== 'no-direction' && <Sprite {...VERDICT_ICONS[verdict]} />}
          {heat && <Sprite name={HEAT_ICONS[heat]} label={HEAT_WORDS[heat]} />}
          {heat && keepsDistance && <span class="prose">{distanceText(legend[heat])} away</span>}
        </li>
      ))}
      {clues.map(
        ({ hint }) =>
          hint && (
            <li key={hint.about} class="hint" data-testid="hint">
              <Sprite name="shared/lightbulb" label="Hint" />
              {hintText(hint).note}
            </li>
          ),
      )}
    </ul>
  );
}
