/** What a teacher reads about a faulty method. Skills name it by id only, so the game never downloads this. */
export interface Misconception {
  /** Stored in learning records, so it never changes. */
  id: string;
  name: string;
  tip: string;
}
