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
  const shows = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen');

  /** Whether a box is in view, can be scrolled to, or is cut off by something around `element`. */
  function fitOf(element: Element, box: DOMRect, slack: number): 'in view' | 'scrolled' | 'cut off' {
    let scrolled = false;
    for (const { start, end, overflow, room } of AXES) {
      let [from, to] = [box[start] + slack, box[end] - slack];
      for (let around: Element | null = element; around; around = around.parentElement) {
        const style = getComputedStyle(around);
        const edge = around.getBoundingClientRect();
        if (style[overflow] !== 'visible' && (from < edge[start] || to > edge[end])) {
          // Only a table may scroll sideways, as WCAG allows.
          const mayScroll = start === 'top' || element.closest('table');
          if (style.textOverflow !== 'ellipsis' && !(mayScroll && /auto|scroll/.test(style[overflow])))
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
    const mustShow = isScrolled ? '[data-testid=mute]' : '[data-testid=mute], .main, .choice, .keypad button';
    if (fit === 'scrolled' && control.matches(mustShow)) fault('needs a scroll', target);
    // The defense's menu opens over other spots, and what stays in view lies over what scrolls.
    const isUnder = (cover: string) =>
      [...scope.querySelectorAll(cover)].some((other) => !other.contains(target) && isOnTop(other, box));
    if (fit === 'in view' && !isOnTop(target, box) && !isUnder('.spot-menu, .stays-in-view, .top-bar'))
      fault('covered', target);
  }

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
    if (fitOf(element, box, size / 5) === 'cut off') fault('text cut off', element);
    const frame = element.closest('.button, .option-card, .panel')?.getBoundingClientRect();
    if (frame && !element.closest('table') && (box.left < frame.left || box.right > frame.right))
      fault('text spills out', element);
  }

  const [toast, banner] = ['.toast', '.hard-mode-banner'].map((part) =>
    scope.querySelector(part)?.getBoundingClientRect(),
  );
  if (
    toast &&
    banner &&
    AXES.every(({ start, end }) => toast[start] < banner[end] && banner[start] < toast[end])
  )
    faults.add('a toast lies on the Hard Mode banner');
  if (!scope.querySelector('[data-testid=mute]')) faults.add('there is no mute button');
  const isFirstScreen = document.body.dataset.screen === 'players' && scope === document.body;
  if (document.activeElement === document.body && !isFirstScreen) faults.add('nothing has the focus');
  return [...faults];
}
