import { t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { SHRINE_NAMES } from '../../../content/shrines/names';
import { IDEAS } from '../../../content/shrines/topics';
import { gradeName } from '../../../rules/questions/grade-names';
import { codesInShort } from '../../../rules/questions/standards';
import { SHRINE_IDS, type Idea } from '../../../rules/shrines/puzzle';
import type { Topic } from '../../../rules/shrines/topic';
import { Options } from '../../kit/options';

const optionFor = ({ from, name, grade, standards }: Idea) => ({
  value: from,
  testId: `assign-from-${from}`,
  content: (
    <>
      {shown(name)}
      <span class="prose quiet">
        {t`Level ${from}`} · {shown(gradeName(grade))}
      </span>
      <span class="prose quiet">{codesInShort(standards)}</span>
    </>
  ),
});

export function ShrinePicker({
  topic: { id, from },
  onChange,
}: {
  topic: Topic;
  onChange(topic: Topic): void;
}) {
  return (
    <div class="stack assign-skills">
      <Options
        legend={t`Shrine`}
        class="assign-unit"
        options={SHRINE_IDS.map((value) => ({
          value,
          testId: `assign-shrine-${value}`,
          content: shown(SHRINE_NAMES[value]),
        }))}
        chosen={id}
        onChoose={(chosen) => onChange({ id: chosen, from: 0 })}
      />
      <Options
        legend={t`Start at`}
        class="assign-unit"
        options={[
          { value: 0, testId: 'assign-from-own', content: t`Each child’s own level` },
          ...IDEAS[id].map(optionFor),
        ]}
        chosen={from}
        onChoose={(chosen) => onChange({ id, from: chosen })}
      />
    </div>
  );
}
