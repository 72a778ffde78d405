import { useEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../app/reloads';
import { loadSheet, pictureOf, sheetOf } from '../../platform/sprites';

interface Props {
  name: string;
  /** Without one, the picture is decoration. */
  label?: string;
  class?: string;
  style?: Record<string, string>;
}

export function Sprite({ name, label = '', class: className = 'icon', style }: Props) {
  const picture = pictureOf(name);
  useEffect(() => {
    if (!picture) loadSheet(sheetOf(name)).catch(recoverFromFailedLoad);
  }, [name]);
  if (!picture) return <span class={className} style={style} />;
  return <img class={className} style={style} src={picture.url} alt={label} draggable={false} />;
}
