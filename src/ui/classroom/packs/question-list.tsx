import { useSignal } from '@preact/signals';
import type { PackQuestion } from '../../../rules/quiz/pack';
import { Button } from '../../kit/button';
import { Sprite } from '../../kit/sprite';
import { Paged } from './paged';
import { TextField } from './text-field';

/** Fewer can be taken in at a glance. */
export const SEARCH_FROM = 10;

function Summary({
  entry: { question, answers, correct, typed, subject, difficulty },
  index,
}: {
  entry: PackQuestion;
  index: number;
}) {
  const details = [subject, difficulty].filter(Boolean).join(', ');
  return (
    <div class="pack-summary">
      <p>
        <span class="quiet">{index + 1}.</span> <bdi>{question}</bdi>
      </p>
      <p class="pack-chips prose">
        {typed && <span class="quiet">Typed:</span>}
        {answers.map((text, place) => (
          <bdi key={place} class={correct.includes(place) ? 'accepted' : ''}>
            {correct.includes(place) && <Sprite name="menu/check" label="Right:" />} {text}
          </bdi>
        ))}
        {details && (
          <span class="quiet" dir="auto">
            {details}
          </span>
        )}
      </p>
    </div>
  );
}

export function QuestionList({
  questions,
  onEdit,
}: {
  questions: PackQuestion[];
  onEdit(index: number): void;
}) {
  const search = useSignal('');
  const wanted = search.value.trim().toLowerCase();
  const found = [...questions.entries()].filter(([, { question, answers, subject = '', difficulty = '' }]) =>
    [question, ...answers, subject, difficulty].some((text) => text.toLowerCase().includes(wanted)),
  );
  return (
    <>
      {(questions.length >= SEARCH_FROM || wanted) && (
        <TextField
          label="Find a question or answer"
          value={search.value}
          testId="find-question"
          onChange={(text) => (search.value = text)}
        />
      )}
      {wanted && found.length === 0 && <p role="status">Nothing matches.</p>}
      <Paged
        key={wanted}
        items={found}
        testId="pack-question"
        show={([index, entry]) => (
          <>
            <Summary entry={entry} index={index} />
            <Button
              icon="menu/pencil"
              label={`Edit question ${index + 1}`}
              testId="edit-question"
              onPress={() => onEdit(index)}
            />
          </>
        )}
      />
    </>
  );
}
