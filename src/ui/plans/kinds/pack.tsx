import { msg, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { listPacks } from '../../../app/packs/packs';
import { PRACTICE } from '../../../games/practice';
import type { Pack } from '../../../rules/quiz/pack';
import { PACK_SKILL } from '../../../rules/quiz/source';
import { Options } from '../../kit/options';
import type { WorkKind } from '../kind';

/** `null` until they have been read. */
const packs = signal<Pack[] | null>(null);

async function readPacks(): Promise<Pack[]> {
  return (packs.value = (await listPacks()).packs.filter(({ questions }) => questions.length > 0));
}

export const PACK: WorkKind = {
  id: 'pack',
  name: msg`A pack`,
  icon: 'shared/book',
  load: () => void readPacks(),
  Picker: ({ topic, onChange }) =>
    packs.value?.length === 0 ? (
      <p class="prose">{t`You have no packs yet. Add your own questions under Packs.`}</p>
    ) : (
      <Options
        legend={t`Pack`}
        class="assign-unit"
        options={(packs.value ?? []).map(({ id, name }) => ({
          value: id,
          testId: 'work-pack',
          content: <bdi>{name}</bdi>,
        }))}
        chosen={topic}
        onChoose={onChange}
      />
    ),
  firstTopic: () => packs.value?.[0]?.id ?? '',
  describe: (topic) => (packs.value ? packs.value.find(({ id }) => id === topic)?.name : t`A pack`),
  targets: [10, 5, 15, 20, 30, 50],
  task: (target) => t`Get ${target} right`,
  skillOf: () => PACK_SKILL,
  game: PRACTICE,
  async wayIn(_, topic) {
    const [{ packScreens }, all] = await Promise.all([import('../pack-screens'), readPacks()]);
    return packScreens(all.find(({ id }) => id === topic));
  },
};
