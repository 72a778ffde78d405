// Stages a slide from a list of who is in it, from left to right.
import type { Slide } from '../../../rules/regions/region';
import type { Chapter, Episode } from '../../../rules/trip/chapter';
import type { Message } from '../../../rules/words/text';

type Actor = Slide['actors'][number];

/** Someone or something on the stage. Sizes and lifts are percentages of the picture's width. */
export interface Part extends Omit<Actor, 'x'> {
  name?: Message;
  /** Where a rider stands, as a share of `size`. */
  top: number;
  /** A rider sits in it, and so is drawn first. */
  hollow?: boolean;
  rider?: Part;
}

interface Line {
  speaker?: Message;
  text: Message;
  parts: readonly Part[];
  backdrop?: string;
}

/** The chapter's own keepsake. */
export const PRIZE: Part = { sprite: 'keepsakes', size: 15, top: 0.6, move: 'bob' };
const ZZZ: Part = { sprite: 'story/zzz', size: 9, top: 1, move: 'float' };

export const up = (part: Part): Part => ({ ...part, lift: 34 - part.size * 0.6, move: 'float' });
export const big = (part: Part): Part => ({ ...part, size: 36, lift: 2, move: 'bob' });
export const hurt = (part: Part): Part => ({ ...part, sprite: `${part.sprite}-hurt` });
export const laugh = (part: Part): Part => ({ ...part, sprite: `${part.sprite}-laugh`, move: 'hop' });
/** The two go by the name of whichever has one. */
export const on = (base: Part, rider: Part): Part => ({ ...base, name: base.name ?? rider.name, rider });
export const asleep = (part: Part) => on({ ...part, top: 0.95, move: 'bob' }, ZZZ);
export const leap = (jumper: Part, over: Part) =>
  on({ ...over, top: over.top + 0.3 }, { ...jumper, move: 'float' });

export const tell = (text: Message, ...parts: Part[]): Line => ({ text, parts });
/** The first part speaks. */
export const say = (text: Message, ...parts: Part[]): Line => ({ text, parts, speaker: parts[0]?.name });
export const at = (backdrop: string, line: Line): Line => ({ ...line, backdrop });

const STAGE_WIDTH = 96;
const widthOf = ({ size, rider }: Part) => Math.max(size, rider?.size ?? 0);

function actorsOf(parts: readonly Part[], keepsake: string): Actor[] {
  const width = parts.reduce((sum, part) => sum + widthOf(part), 0);
  const scale = Math.min(1.15, STAGE_WIDTH / width);
  const gap = (100 - width * scale) / (parts.length + 1);
  let right = 0;
  return parts.flatMap((part) => {
    right += gap + widthOf(part) * scale;
    const place = ({ sprite, size, move }: Part, lift: number): Actor => ({
      sprite: sprite === PRIZE.sprite ? keepsake : sprite,
      x: right - (widthOf(part) * scale) / 2,
      size: size * scale,
      lift: lift * scale,
      move,
    });
    const { lift = 0, rider } = part;
    const both = [place(part, lift), ...(rider ? [place(rider, lift + part.size * part.top)] : [])];
    return part.hollow ? both.reverse() : both;
  });
}

type Trip = [errand: string, opening: Line[], closing: Line[], finale?: string];

export function chapter(
  title: Message,
  region: string,
  [{ name, sprite }, need]: [friend: Part, need: Message],
  [id, keepsakeName]: [keepsake: string, name: Message],
  ...trips: [Trip, Trip, Trip]
): Chapter {
  if (!name) throw new Error(`"${sprite}" has no name, and so cannot be a chapter's friend.`);
  const keepsake = { id, name: keepsakeName, sprite: `keepsakes/${id}` };
  const slide = ({ parts, backdrop = 'backdrop', ...words }: Line): Slide => ({
    ...words,
    backdrop: backdrop.includes('/') ? backdrop : `${region}/${backdrop}`,
    actors: actorsOf(parts, keepsake.sprite),
  });
  const episode = ([errand, opening, closing, finale]: Trip): Episode => ({
    errand,
    finale,
    opening: opening.map(slide),
    closing: closing.map(slide),
  });
  return {
    title,
    region,
    friend: { name, sprite, need },
    keepsake,
    trips: [episode(trips[0]), episode(trips[1]), episode(trips[2])],
  };
}
