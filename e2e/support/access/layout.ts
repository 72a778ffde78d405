/** Runs in the page, so it stands alone: the faults of size, fit and focus that axe does not look for. */
export function layoutFaults(): string[] {
  const [TARGET, ANSWER, TEXT] = [48, 64, 18];
  /** Allows for rounding. */
  const SLACK = 0.5;
  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX', room: innerWidth },
    { start: 'top', end: 'bottom', overflow: 'overflowY', room: innerHeight },
  ] as const;

  const faults = new Set<string>();
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const fault = (what: string, element: Element) => {
    const name = element.getAttribute('data-testid') ?? element.textContent.trim().slice(0, 30);
    faults.add(`${what}: <${element.localName} class="${element.classList}"> ${name}`);
  };
  function shows(element: Element): boolean {
    // Where there is room, a style may bring a screen reader's words into view.
    const unseen = element.closest('.unseen');
    if (unseen && getComputedStyle(unseen).clipPath !== 'none') return false;
    return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  }

  /** A name or a cell of a teacher's sheet may be of any length, so they alone may end in an ellipsis. */
  const mayTrail = (element: Element, { textOverflow } = getComputedStyle(element)) =>
    textOverflow === 'ellipsis' && element.closest('bdi, [dir=auto], .pack-sheet');

  /** Whether a box is in view, can be scrolled to, or is cut off by something around `element`. */
  function fitOf(element: Element, box: DOMRect, slack: number): 'in view' | 'scrolled' | 'cut off' {
    let scrolled = false;
    for (const { start, end, overflow, room } of AXES) {
      let [from, to] = [box[start] + slack, box[end] - slack];
      for (let around: Element | null = element; around; around = around.parentElement) {
        const style = getComputedStyle(around);
        const edge = around.getBoundingClientRect();
        const clips = style[overflow] !== 'visible' || style.contain.includes('paint');
        if (clips && (from < edge[start] || to > edge[end])) {
          // Only a table may scroll sideways, as WCAG allows.
          const mayScroll = start === 'top' || element.closest('table');
          if (!mayTrail(element, style) && !(mayScroll && /auto|scroll/.test(style[overflow])))
            return 'cut off';
          [from, to, scrolled] = [edge[start] + slack, edge[end] - slack, true];
        }
        if (style.position === 'fixed') break;
      }
      if (from < 0 || to > room) return 'cut off';
    }
    return scrolled ? 'scrolled' : 'in view';
  }

  const isOnTop = (target: Element, { x, y, width, height }: DOMRect) =>
    target.contains(document.elementFromPoint(x + width / 2, y + height / 2));

  /** A field clips its own words, where no range can measure them. */
  function hidesItsWords(field: Element): boolean {
    if (field instanceof HTMLInputElement) return field.scrollWidth > field.clientWidth + 1;
    if (!(field instanceof HTMLSelectElement)) return false;
    const snug = document.createElement('select');
    snug.className = field.className;
    snug.style.cssText = 'position: fixed; width: auto; min-width: 0; max-width: none';
    snug.add(new Option(field.selectedOptions[0]?.text));
    field.after(snug);
    const needed = snug.offsetWidth;
    snug.remove();
    return needed > field.offsetWidth + 1;
  }

  const isScrolled = [...scope.querySelectorAll('*')].some(({ scrollTop }) => scrollTop > 0);
  for (const control of scope.querySelectorAll('button, a[href], input, select, textarea, summary')) {
    const target = control.closest('label') ?? control;
    if (!shows(target)) continue;
    const box = target.getBoundingClientRect();
    const least = control.matches('.choice') ? ANSWER : TARGET;
    const size = Math.min(box.width, box.height);
    if (size < least - SLACK) fault(`a target of ${Math.round(size)} px`, target);
    const fit = fitOf(target, box, 1);
    if (fit === 'cut off') fault('cut off', target);
    if (hidesItsWords(control) && !mayTrail(control)) fault('text cut off', control);
    const mustShow = isScrolled
      ? '[data-testid=mute]'
      : '[data-testid=mute], .main, .check, .choice, .keypad button';
    if (fit === 'scrolled' && control.matches(mustShow)) fault('needs a scroll', target);
    // The defense's menu opens over other spots, and what stays in view lies over what scrolls.
    const isUnder = (cover: string) =>
      [...scope.querySelectorAll(cover)].some((other) => !other.contains(target) && isOnTop(other, box));
    if (fit === 'in view' && !isOnTop(target, box) && !isUnder('.spot-menu, .stays-in-view, .top-bar'))
      fault('covered', target);
  }

  const overlap = (one: DOMRect, other: DOMRect) =>
    AXES.every(({ start, end }) => one[start] < other[end] && other[start] < one[end]);

  function breaksAWord(text: Node): boolean {
    const range = new Range();
    // A longer run of letters is an address or a code, which has to break somewhere.
    return [...(text.textContent ?? '').matchAll(/(?<!\p{L})\p{Script=Latin}{2,20}(?!\p{L})/gu)].some(
      (word) => {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
      },
    );
  }

  /** The letters of each line so far, with the layer that they lie in. */
  const lines: { letters: DOMRect; layer: Element | null }[] = [];
  const inPlay = document.body.dataset.screen !== 'teacher';
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!element || !text.textContent?.trim() || !shows(element)) continue;
    const zoom = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    const size = parseFloat(getComputedStyle(element).fontSize) * (zoom ? Math.hypot(zoom.a, zoom.b) : 1);
    if (inPlay && size < TEXT - SLACK)
      fault(`text of ${size.toFixed(1)} px`, element.closest('svg') ?? element);

    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    // The ÷ is drawn over its letter, and an element with no height is there for a screen reader.
    if (box.width === 0 || element.matches('.divide') || element.getBoundingClientRect().height === 0)
      continue;
    // A line's box is bigger than its letters.
    const fit = fitOf(element, box, size / 5);
    if (fit === 'cut off') fault('text cut off', element);
    if (mayTrail(element)) continue;
    const frame = element
      .closest('.button, .tabs button, .toy-card, .bag-count, .option-card, .panel')
      ?.getBoundingClientRect();
    if (frame && !element.closest('table') && (box.left < frame.left || box.right > frame.right))
      fault('text spills out', element);
    const isBadge = getComputedStyle(element).position === 'absolute';
    if (frame && fit === 'in view' && !isBadge && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1))
      fault('text spills out', element);
    if (breaksAWord(text)) fault('a word is broken', element);

    if (fit !== 'in view') continue;
    const layer = element.closest('.spot-menu, .stays-in-view, .top-bar, .toast, .battle-panel, th');
    const own = [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x + 1, y + height / 4, width - 2, height / 2),
    );
    if (lines.some((line) => line.layer === layer && own.some((letters) => overlap(letters, line.letters))))
      fault('text lies on other text', element);
    lines.push(...own.map((letters) => ({ letters, layer })));
  }

  const [toast, banner] = ['.toast', '.hard-mode-banner'].map((part) =>
    scope.querySelector(part)?.getBoundingClientRect(),
  );
  if (toast && banner && overlap(toast, banner)) faults.add('a toast lies on the Hard Mode banner');
  if (!scope.querySelector('[data-testid=mute]')) faults.add('there is no mute button');
  const isFirstScreen = document.body.dataset.screen === 'players' && scope === document.body;
  if (document.activeElement === document.body && !isFirstScreen) faults.add('nothing has the focus');
  return [...faults];
}
