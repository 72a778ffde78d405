import type { Slide } from '../regions/region';
import type { Message } from '../words/text';

export const TRIPS_IN_CHAPTER = 3;

/** One trip's part of the story. */
export interface Episode {
  /** The folder of the errand that the scenes speak of. Without one, any errand may come. */
  errand?: string;
  /** Where it is not the chapter's. */
  region?: string;
  /** The id of the region's enemy or boss who waits at the finale. Without one, it is an elite. */
  finale?: string;
  opening: readonly Slide[];
  closing: readonly Slide[];
}

export interface Chapter {
  title: Message;
  /** A region's id. */
  region: string;
  /** Waits at the start of each trip, and says `need` when Mimi comes by. */
  friend: { name: Message; sprite: string; need: Message };
  /** Won with the third trip. Its id is stored, so it never changes. */
  keepsake: { id: string; name: Message; sprite: string };
  trips: readonly [Episode, Episode, Episode];
}

/** `episode` counts the story's trips from 0. */
export const chapterOf = (episode: number) => Math.floor(episode / TRIPS_IN_CHAPTER);
export const endsChapter = (episode: number) => (episode + 1) % TRIPS_IN_CHAPTER === 0;
export const episodeIn = ({ trips }: Chapter, episode: number) =>
  trips[episode % TRIPS_IN_CHAPTER] ?? trips[0];
