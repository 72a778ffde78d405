// From what the teacher chose to the pages.
import type { ComponentChild } from 'preact';
import { now as gameTime } from '../../../app/days/clock';
import { fetchForPaper, reportsOf } from '../../../app/paper/fetch';
import { SKILLS } from '../../../content/skills';
import { UNITS } from '../../../content/skills/units';
import { entry } from '../../../rules/collections';
import { needsOf } from '../../../rules/paper/standing';
import { fillSheet, fillSheets, type Topic } from '../../../rules/paper/worksheet';
import type { Player } from '../../../rules/players/player';
import { wayToPlay } from '../../../rules/players/way-to-play';
import type { Level } from '../../../rules/questions/question';
import { createRandom, seedOf } from '../../../rules/random';
import { ALL_DAYS, type ChildReport } from '../../../rules/reports/child-report';
import type { LanguageId } from '../../../rules/words/language';
import { Certificate } from './certificate';
import { NoteForHome, ROOM_IN_A_NOTE } from './note';
import { LARGE_TYPE, paperFor } from './room';
import { CARDS_A_SHEET, SignInCards } from './sign-in-cards';
import { AnswerKey, WorksheetPage, type Copy, type NumberedSheet } from './worksheets';

export interface Order {
  kind: 'skills' | 'needs' | 'cards' | 'certificates' | 'notes';
  /** With none, worksheets have no name on them, and are in `language`. */
  players: readonly Player[];
  language: LanguageId;
  skills: string[];
  tables: number[];
  level: Level | null;
  example: boolean;
  /** The teacher's own, for a certificate or a note. */
  words: string;
}

export const FIRST_ORDER: Order = {
  kind: 'skills',
  players: [],
  language: 'en',
  skills: [],
  tables: [],
  level: null,
  example: true,
  words: '',
};

export interface Printout {
  pages: ComponentChild[];
  /** False where some answers could not be read. */
  whole: boolean;
  /** Those whose pages should rest on their answers, and who have none on this device. */
  unknown: Player[];
}

const skillsIn = (topics: readonly Topic[]) => topics.map(({ skill }) => skill);

/** Children whose topics and supports are alike get the same questions, unless each has their own. */
function worksheets(order: Order, topicsOf: (place: number) => Topic[], seed: number): ComponentChild[] {
  const { kind, players, language, example } = order;
  const made = new Map<string, NumberedSheet[]>();
  let count = 0;
  const copies = (players.length > 0 ? players : [undefined]).flatMap((player, place): Copy[] => {
    const topics = topicsOf(place);
    const isYoung = topics.every(({ skill }) => skill.grade <= 1);
    const scale = isYoung || player?.settings.largerText ? LARGE_TYPE : 1;
    const choicesOnly = player !== undefined && wayToPlay(player).answers === 'choice';
    const version = [seed, scale, choicesOnly, kind === 'needs' && place].join();
    const sheets = entry(made, version, () => {
      const [paper, random] = [
        { ...paperFor({ scale, example }), choicesOnly },
        createRandom(seedOf(version)),
      ];
      const filled =
        kind === 'needs' ? [fillSheet(topics, paper, random)] : fillSheets(topics, paper, random);
      return filled.map((sheet) => ({ ...sheet, scale, code: `${seed}-${++count}` }));
    });
    return sheets.map((sheet) => ({ sheet, player, language: player?.settings.language ?? language }));
  });
  return [
    ...copies.map((copy, at) => <WorksheetPage key={at} {...copy} />),
    <AnswerKey key="key" copies={copies} />,
  ];
}

function note(report: ChildReport, needs: Topic[], words: string, seed: number, now: number) {
  const { id } = report.player;
  const paper = paperFor({ scale: 1, example: false, room: ROOM_IN_A_NOTE });
  const questions = fillSheet(needs, paper, createRandom(seed + seedOf(id))).questions.slice(0, 4);
  return <NoteForHome key={id} {...{ report, questions, words, now }} needs={skillsIn(needs)} />;
}

/** The same order, answers and seed give the same pages. */
export async function makePrintout(order: Order, seed: number): Promise<Printout> {
  const { kind, players, level, tables } = order;
  const [now, words] = [gameTime(), order.words.trim()];
  const { reports = [], whole = true } =
    kind === 'skills' || kind === 'cards' ? {} : await reportsOf(players, ALL_DAYS);
  const chosen = UNITS.flatMap(({ skills }) => skills)
    .filter(({ id }) => kind === 'skills' && order.skills.includes(id))
    .map((skill) => ({ skill, level, tables }));
  const needs = kind === 'certificates' ? [] : reports.map((report) => needsOf(report, SKILLS, now));
  await fetchForPaper(skillsIn([...chosen, ...needs.flat()]), [
    order.language,
    ...players.map(({ settings }) => settings.language),
  ]);

  const pages = {
    skills: () => worksheets(order, () => chosen, seed),
    needs: () => worksheets(order, (place) => needs[place] ?? [], seed),
    cards: () =>
      Array.from({ length: Math.ceil(players.length / CARDS_A_SHEET) }, (_, at) => (
        <SignInCards key={at} players={players.slice(at * CARDS_A_SHEET, (at + 1) * CARDS_A_SHEET)} />
      )),
    certificates: () =>
      reports.map((report) => <Certificate key={report.player.id} {...{ report, words, now }} />),
    notes: () => reports.map((report, place) => note(report, needs[place] ?? [], words, seed, now)),
  }[kind]();
  const unknown = reports.filter(({ learner }) => learner.counted === 0).map(({ player }) => player);
  return { pages, whole, unknown };
}
