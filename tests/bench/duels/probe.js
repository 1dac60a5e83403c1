// Loaded into a server that is being measured, to answer `usageOf`.
process.on('message', (withMemory) => {
  const { user, system } = process.cpuUsage();
  if (withMemory) globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ cpuMs: (user + system) / 1000, rss, heap: heapUsed + external });
});
