/** Who is calling, and from which page. */
import type { IncomingMessage } from 'node:http';
import { hostname } from 'node:os';
import ipaddr from 'ipaddr.js';

export interface Trust {
  /** How many proxies stand before the hall, each adding to `X-Forwarded-For`. */
  readonly proxies: number;
  /** The origins, besides the hall's own, whose pages may connect. */
  readonly origins: readonly string[];
}

/** What limits are counted by. One household has a whole /64 of IPv6 addresses. */
export function networkOf(address = ''): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

export function addressOf({ headers, socket }: IncomingMessage, { proxies }: Trust): string {
  // Whatever comes before the entries of our own proxies was written by the caller.
  const forwarded =
    proxies > 0
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .slice(-proxies)[0]
          .trim()
      : '';
  return networkOf(forwarded || socket.remoteAddress);
}

/** No stranger can point one of these names at this machine. */
function isLocalName(name: string): boolean {
  const isNumeric = ipaddr.isValid(name.replace(/^\[|\]$/g, ''));
  return isNumeric || name === hostname().toLowerCase() || /(^|\.)localhost$|\.local$/.test(name);
}

/** Programs send no origin. A page must be the hall's own, or one that the keeper has named. */
export function isAllowedOrigin({ headers: { origin, host } }: IncomingMessage, trust: Trust): boolean {
  if (origin === undefined || trust.origins.includes(origin)) return true;
  const page = URL.canParse(origin) ? new URL(origin) : undefined;
  return page !== undefined && page.host === host && isLocalName(page.hostname);
}
