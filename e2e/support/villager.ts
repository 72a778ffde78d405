import { SHELVES, type Thing } from '../../src/rules/village/thing';
import type { Child } from './child';

export async function entersVillage(child: Child): Promise<void> {
  await child.press('open-village');
  await child.reaches('village');
}

/** In the open shop. */
export async function looksAt(child: Child, { id, shelf }: Thing): Promise<void> {
  await child.press(child.page.getByRole('tab').nth(SHELVES.indexOf(shelf)));
  await child.press(`thing-${id}`);
}
