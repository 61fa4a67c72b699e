/** The entry point of the page's workers. */
import { messageOf } from '../../protocol.js';
import { Service } from '../../table/service.js';

const service = new Service();

addEventListener(
  'message',
  ({ data: { method, args } }: MessageEvent<{ method: keyof Service; args: unknown[] }>) => {
    try {
      postMessage({ value: Reflect.apply(service[method], service, args) as unknown });
    } catch (error) {
      postMessage({ error: messageOf(error) });
    }
  },
);
