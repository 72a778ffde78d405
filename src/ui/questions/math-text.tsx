import './math-text.css';

const PIECES = /((?:\d+|\?)\/(?:\d+(?:,\d{3})*|\?)|÷)/;
/** The spaces inside an expression, which a line should not break at. */
const GLUE = /([\d?)%]) ([+−×÷:R]) (?=[\d?(−])|(\d) (?=\d+\/\d)/g;
const NO_BREAK = '\u00a0';

function Piece({ text }: { text: string }) {
  // The font's own sign has dots so close to its bar that it passes for a plus.
  if (text === '÷') return <span class="divide">÷</span>;
  const [top, bottom] = text.split('/');
  return (
    <span class="fraction">
      <span>{top}</span>
      <span class="unseen">/</span>
      <span>{bottom}</span>
    </span>
  );
}

/** The game's plain-text math, with fractions stacked. */
export function MathText({ text }: { text: string }) {
  const glued = text.replace(GLUE, (spaced) => spaced.replaceAll(' ', NO_BREAK));
  return (
    <>
      {glued
        .split(PIECES)
        .map((piece, index) => (index % 2 === 1 ? <Piece key={index} text={piece} /> : piece))}
    </>
  );
}
