import type { CDPSession, Locator, Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error('The element is not on the screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touch events, from several fingers at once. */
export class Fingers {
  private readonly down = new Map<number, Point>();

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts a finger down, or slides it if it is down. */
  async hold(id: number, at: Point): Promise<void> {
    const type = this.down.has(id) ? 'touchMove' : 'touchStart';
    this.down.set(id, at);
    const touchPoints = [...this.down].map(([finger, point]) => ({ id: finger, ...point }));
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async lift(id: number): Promise<void> {
    const at = this.down.get(id);
    if (!at) return;
    this.down.delete(id);
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ id, ...at }] });
  }
}
