import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const NEAR_END = 40;

/** A list that keeps its newest line in sight, unless the reader has scrolled back. */
export function Log({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => void (follows.current && element.current?.scrollTo(0, element.current.scrollHeight)));
  const onScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = element.current!;
    follows.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
  };
  return (
    <div class="log" role="log" aria-label={label} tabIndex={0} ref={element} onScroll={onScroll}>
      {children}
    </div>
  );
}
