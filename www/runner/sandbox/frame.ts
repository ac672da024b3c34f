/** Runs in the sandboxed iframe, and only starts the worker and hands it the page's port. */

onmessage = ({ data, ports, source }: MessageEvent<string>) => {
  if (source !== parent) return;
  const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(data)}`, {
    type: "module",
  });
  worker.postMessage(null, [...ports]);
  onpagehide = () => worker.terminate();
};

export {};
