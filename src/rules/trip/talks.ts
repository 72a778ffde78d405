// The visitor and the lesson.
import { findById } from '../collections';
import { twinOf } from '../help/twin';
import { markingOf } from '../learner/answer';
import { differentFrom } from '../questions/different';
import type { Response } from '../questions/kinds';
import { mark } from '../questions/mark';
import type { Skill } from '../questions/skill';
import { finishStop, legOf, type MaybeRefusal, type Move } from './move';
import { questionsAtStop, tempoOf } from './tempo';
import type { StopKind } from './today';
import { lessonSkill, questionFor, reviewSkills, type Pupil } from './topics';

/** What a stop would ask if it began now. With none, it asks as a battle does. */
export function talkSkills(kind: StopKind | undefined, pupil: Pupil): Skill[] {
  if (kind === 'visitor') return reviewSkills(pupil);
  const skill = kind === 'lesson' && lessonSkill(pupil);
  return skill ? [skill] : [];
}

export function startTalk({ trip, context, random }: Move): void {
  const kind = trip.stops[legOf(trip)];
  const skills = talkSkills(kind, context).map(({ id }) => id);
  const question = questionFor(context, skills, random);
  trip.talk = {
    skills,
    size: questionsAtStop(trip, tempoOf(context.record)),
    marks: [],
    question,
    halfWorked: false,
  };
  if (kind === 'lesson')
    trip.talk.example = twinOf(question, findById(context.skills, question.skill), random);
}

/** From the lesson's example to its half-worked question, or with `skipped` to an ordinary one. */
export function leaveExample({ trip: { talk } }: Move, { skipped }: { skipped: boolean }): MaybeRefusal {
  if (!talk?.example) return 'not-now';
  delete talk.example;
  talk.halfWorked = !skipped;
}

export function reply(
  { today, trip: { talk }, emit }: Move,
  given: { response: Response; ms: number; helped?: boolean },
): MaybeRefusal {
  if (!talk || talk.example || talk.given !== undefined) return 'not-asking';
  if (mark(talk.question, given.response).is === 'unfinished') return 'unfinished';
  const marking = markingOf(talk.question, { ...given, helped: given.helped || talk.halfWorked });
  talk.given = given.response;
  talk.marks.push(marking.outcome === 'right');
  today.stats.answered++;
  today.stats.correct += Number(marking.outcome === 'right');
  today.stats.answerMs += marking.ms;
  emit({ type: 'answered', marking });
}

export function goOn(move: Move): MaybeRefusal {
  const { talk } = move.trip;
  if (talk?.given === undefined) return 'still-asking';
  if (talk.marks.length >= talk.size) return void finishStop(move);
  delete talk.given;
  talk.halfWorked = false;
  talk.question = differentFrom(talk.question, () => questionFor(move.context, talk.skills, move.random));
  move.emit({ type: 'question-asked' });
}
