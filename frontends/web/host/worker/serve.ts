/** Handles a Worker's messages one at a time, in order. Any failure reaches the page as the Worker's error. */
export function serve(handle: (event: MessageEvent) => Promise<void>): void {
  let done = Promise.resolve();
  addEventListener('message', (event) => {
    done = done.then(() => handle(event));
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    throw event.reason;
  });
}
