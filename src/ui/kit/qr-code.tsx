import { useMemo } from 'preact/hooks';
import { encodeQR } from 'qr';
import { QUIET_ZONE } from '../../platform/camera/draw-code';

/** It is as wide as its parent, unless its class says otherwise. */
export function QrCode({ text, label, class: className }: { text: string; label: string; class?: string }) {
  const { size, squares } = useMemo(() => {
    const data = encodeQR(text, 'raw', { ecc: 'medium', border: QUIET_ZONE });
    const rows = data.map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')).join(''));
    return { size: data.length, squares: rows.join('') };
  }, [text]);
  return (
    <svg
      class={className}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
      data-testid="qr-code"
      data-text={text}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} />
    </svg>
  );
}
