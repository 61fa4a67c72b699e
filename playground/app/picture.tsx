import type { VNode } from 'preact';
import { toSvg, type Scene } from '../../ui/index.js';

/** A scene that takes no input. Without `alt`, the words beside it name it. */
export function Picture({ scene, alt = '' }: { scene: Scene | string; alt?: string }): VNode {
  const svg = typeof scene === 'string' ? scene : toSvg(scene);
  return (
    <img class="picture" alt={alt} draggable={false} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
}
