import * as v from 'valibot';
import { STORIES, type Adventure } from '../../rules/adventure/adventure';
import { FIGHTER, stars } from '../battle/fighter';
import { count, defineFormat, finite, id, upTo } from '../format';
import { fromFinishedEnglish } from '../questions/question';

const run = v.object({ beaten: v.array(count), wins: count, bossBeaten: v.boolean(), stars });

function withTodaysQuestion(older: unknown): unknown {
  const { battle } = older as { battle: { question: Parameters<typeof fromFinishedEnglish>[0] } | null };
  return {
    ...(older as object),
    battle: battle && { ...battle, question: fromFinishedEnglish(battle.question) },
  };
}

export const adventureFormat = defineFormat<Adventure>(
  3,
  v.object({
    ...FIGHTER,
    seed: count,
    random: count,
    region: id,
    hardMode: v.boolean(),
    position: v.nullable(v.object({ x: finite, y: finite })),
    lives: upTo(99),
    progress: v.record(id, v.object({ normal: run, hard: run })),
    met: v.array(id),
    cutscene: v.optional(v.object({ story: v.picklist(STORIES), slide: count })),
  }),
  { 2: withTodaysQuestion },
);
