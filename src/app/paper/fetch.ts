import type { Player } from '../../rules/players/player';
import type { Skill } from '../../rules/questions/skill';
import type { Period } from '../../rules/reports/child-report';
import type { LanguageId } from '../../rules/words/language';
import { fetchLanguage } from '../language/language';
import { fetchSkills } from '../questions/when-loaded';
import { childReports, readClass } from '../reports/reports';

/** Fetches what it takes to ask these skills, and to word any page, in each of these languages. */
export async function fetchForPaper(
  skills: readonly Skill[],
  languages: readonly LanguageId[],
): Promise<void> {
  await fetchSkills(skills);
  await Promise.all([...new Set(languages)].map(fetchLanguage));
}

/** Each report has its player as given, and so under their own name, with nothing added to tell namesakes apart. */
export async function reportsOf(players: readonly Player[], period: Period) {
  const { records, whole } = await readClass();
  const answersOf = ({ id }: Player) => records.find(({ player }) => player.id === id)?.answers ?? [];
  const own = players.map((player) => ({ player, answers: answersOf(player) }));
  return { reports: await childReports(own, period), whole };
}
