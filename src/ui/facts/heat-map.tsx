import { msg, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { FactState } from '../../rules/reports/child-report';
import type { Course } from '../../rules/sprint/course';
import { gridOf, nameOf, SIGNS } from '../../rules/sprint/facts';
import type { Message } from '../../rules/words/text';
import './heat-map.css';

/** Each has a shape as well as a color, for color-blind readers and gray printers. */
const MARKS: Record<FactState, { word: Message; path: string }> = {
  known: { word: msg`By heart`, path: 'M5 10.5l3.5 3.5L15 6.5' },
  growing: { word: msg({ message: 'Getting there', context: 'a times-table fact' }), path: 'M9 10h2' },
  slow: { word: msg`Out of time`, path: 'M6 5h8l-8 10h8z' },
  missed: { word: msg({ message: 'Missed', context: 'a times-table fact' }), path: 'M6 6l8 8m0-8l-8 8' },
};

function FactSymbol({ state }: { state: FactState }) {
  return (
    <svg class="fact-mark" data-fact={state} viewBox="0 0 20 20" aria-hidden="true">
      <rect width="20" height="20" rx="4" />
      <path d={MARKS[state].path} />
    </svg>
  );
}

interface Props {
  /** Which facts it lays out. */
  course: Pick<Course, 'operation' | 'numbers'>;
  /** By a fact's name. */
  facts: ReadonlyMap<string, FactState>;
  label: string;
}

export function HeatMap({ course, facts, label }: Props) {
  const { rows, columns, at } = gridOf(course);
  const sign = SIGNS[course.operation];
  const states = (['known', 'growing', 'slow', 'missed'] as const).filter(
    (state) => state !== 'slow' || [...facts.values()].includes(state),
  );
  const cell = (row: number, column: number) => {
    const fact = at(row, column);
    if (!fact) return <td key={column} />;
    const state = facts.get(nameOf(fact));
    const word = state ? shown(MARKS[state].word) : t`Not asked`;
    return (
      <td key={column} title={`${fact.left} ${sign} ${fact.right}: ${word}`}>
        {state ? <FactSymbol state={state} /> : <span class="fact-mark unasked" />}
        <span class="unseen">{word}</span>
      </td>
    );
  };
  return (
    <>
      <table class="heat-map" aria-label={label}>
        <tbody>
          <tr>
            {[sign, ...columns].map((number) => (
              <th key={number} scope="col">
                {number}
              </th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map((column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="fact-key prose">
        {states.map((state) => (
          <li key={state}>
            <FactSymbol state={state} /> {shown(MARKS[state].word)}
          </li>
        ))}
        <li>
          <span class="fact-mark unasked" /> {t`Not asked`}
        </li>
      </ul>
    </>
  );
}
