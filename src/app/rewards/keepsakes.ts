import { loadChapter } from '../../content/trip/chapters';
import type { Message } from '../../rules/words/text';

export interface Keepsake {
  id: string;
  name: Message;
  sprite: string;
}

/** Those of `ids` that this version knows, in the story's order. It loads no chapter after the last of them. */
export async function loadKeepsakes(ids: ReadonlySet<string>): Promise<Keepsake[]> {
  const found: Keepsake[] = [];
  for (let index = 0; found.length < ids.size; index++) {
    const chapter = await loadChapter(index);
    if (!chapter) break;
    if (ids.has(chapter.keepsake.id)) found.push(chapter.keepsake);
  }
  return found;
}
