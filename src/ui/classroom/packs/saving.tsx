import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Draft } from '../../../app/packs/draft';
import type { Line } from '../../../app/packs/lines';
import type { Text } from '../../../rules/words/text';
import { listPacks, replacePack, saveEdit, savePack, type PackRefusal } from '../../../app/packs/packs';
import { isBlank, MOST_QUESTIONS } from '../../../rules/quiz/pack';
import { freeName, packNamed } from '../../../rules/quiz/replacing';
import { toast } from '../../kit/toast';
import { STORAGE_PROBLEMS } from '../../saves/problems';
import { ReplaceDialog, type Clash } from './replace-dialog';

const REFUSALS: Record<PackRefusal, Text> = {
  ...STORAGE_PROBLEMS,
  invalid: msg`This pack could not be saved. Check its questions.`,
  'too-large': msg`This pack is too large to fit in a backup. Split it into smaller packs.`,
};

function whatIsMissing({ name, source }: Draft, lines: Line[]): Text | null {
  const { sheets = [] } = source?.reading ?? {};
  if (sheets.some(({ columnDoubt }) => columnDoubt)) return msg`First say whether the columns are right.`;
  if (sheets.some(({ keyDoubt }) => keyDoubt)) return msg`First say which answer is right.`;
  if (isBlank(name)) return msg`Give the pack a name.`;
  if (lines.length === 0) return msg`Add at least one question.`;
  return lines.length > MOST_QUESTIONS ? msg`A pack holds up to 5,000 questions. Remove some.` : null;
}

/** Saves a draft, after asking where it could replace a pack. Show `asking` beside the preview. */
export function useSaving(draft: Draft, lines: Line[], onSaved: (keptAs?: string) => void) {
  const problem = useSignal<Text | null>(null);
  const clash = useSignal<Clash | null>(null);
  useEffect(() => void (problem.value = null), [draft]);

  async function finish(saving: ReturnType<typeof saveEdit>): Promise<void> {
    clash.value = null;
    const outcome = await saving;
    if (typeof outcome === 'string') return void (problem.value = REFUSALS[outcome]);
    toast('menu/check', t`Saved for Learning Mode.`);
    onSaved(outcome?.keptAs);
  }

  async function save(): Promise<void> {
    problem.value = whatIsMissing(draft, lines);
    if (problem.value) return;
    const { id, name, source, opened, replaces } = draft;
    const fresh = { id, name, questions: lines.map(({ question }) => question), savedAt: 0 };
    const { packs } = await listPacks();
    const others = packs.filter((pack) => pack.id !== id);
    const namesake = packNamed(name, others);
    const old = source && (others.find((pack) => pack.id === replaces) ?? namesake);
    // Packs that came from two devices may share a name already, and can still be edited.
    const keepsName = packNamed(
      name,
      packs.filter((pack) => pack.id === (old?.id ?? id)),
    );
    if (namesake && !keepsName) problem.value = msg`Another pack has this name. Give this one another.`;
    else if (old) clash.value = { old, fresh, otherName: freeName(name, others) };
    else await finish(opened ? saveEdit(opened, fresh) : savePack(fresh));
  }

  const asked = clash.value;
  const asking = asked && (
    <ReplaceDialog
      clash={asked}
      onReplace={() => void finish(replacePack(asked.old.id, asked.fresh))}
      onKeepBoth={() => void finish(savePack({ ...asked.fresh, name: asked.otherName }))}
      onClose={() => (clash.value = null)}
    />
  );
  return { problem: problem.value, save, asking };
}
