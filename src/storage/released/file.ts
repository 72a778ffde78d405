// Backups and class files of format 1, which are one JSON value on one line.
import * as v from 'valibot';
import { countPiece, nothingHeld, piecesOfChild, type Piece } from '../backup/pieces';
import type { Contents } from '../backup/read-file';
import { pinFormat } from '../classroom/pin';
import { classSettingsFormat } from '../classroom/settings';
import { count, releasedFormat, id, whole } from '../format';
import { mapInSteps } from '../in-steps';
import { packFormat } from '../packs/format';
import { answersFormat } from '../record';
import { scoreFormat } from '../scores';
import { cardFromPlayer, savesFromRow } from './child';

const rows = v.array(v.unknown());
const childSchema = v.object({
  player: v.unknown(),
  saves: v.record(id, v.unknown()),
  answers: v.unknown(),
  scores: rows,
});

const fileFormat = releasedFormat(
  1,
  v.object({
    madeAt: count,
    device: id,
    children: v.array(childSchema),
    packs: v.optional(rows, []),
    settings: v.optional(v.unknown()),
    pin: v.optional(v.unknown()),
  }),
);

function piecesOf(child: v.InferOutput<typeof childSchema>): Piece[] {
  const answers = whole(answersFormat.read(child.answers));
  return [
    ...piecesOfChild({
      card: whole(cardFromPlayer(child.player, answers)),
      saves: Object.entries(child.saves).flatMap(([game, row]) => whole(savesFromRow(game, row))),
      earlier: [],
      scores: child.scores.map((row) => whole(scoreFormat.read(row))),
      answers,
    }),
  ];
}

/** It throws where any part cannot be read. Only its name says which of a backup's files it is. */
export async function readReleasedFile(json: unknown, name: string): Promise<Contents> {
  const { madeAt, device, children, packs, settings, pin } = whole(fileFormat.read(json));
  const pieces = (await mapInSteps(children, piecesOf)).flat();
  for (const row of packs) pieces.push({ kind: 'pack', pack: whole(packFormat.read(row)) });
  if (settings !== undefined)
    pieces.push({ kind: 'settings', settings: whole(classSettingsFormat.read(settings)) });
  if (pin !== undefined) pieces.push({ kind: 'pin', pin: whole(pinFormat.read(pin)) });

  const holds = nothingHeld();
  for (const piece of pieces) countPiece(holds, piece);
  const [, part = 1, parts = 1] = /part-(\d{1,3})-of-(\d{1,3})/.exec(name)?.map(Number) ?? [];
  return { heading: { madeAt, device, part, parts, holds }, pieces };
}
