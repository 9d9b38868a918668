// The functions that host.cpp imports, for Emscripten's linker. Each calls the Host that the module
// was made with (bindings/js/src/module.ts), and the async ones suspend their caller meanwhile.
/* global addToLibrary, Asyncify, HEAPU8, Module, UTF8ToString */
addToLibrary({
  host_poll__async: true,
  host_poll: () => Asyncify.handleAsync(() => Module.host.poll()),
  host_read__async: true,
  host_read: (buffer, capacity) =>
    Asyncify.handleAsync(async () => {
      const bytes = await Module.host.read(capacity);
      HEAPU8.set(bytes, buffer);
      return bytes.length;
    }),
  host_write: (text, size) => Module.host.write(UTF8ToString(text, size)),
  host_fetch__async: true,
  host_fetch: (name) =>
    Asyncify.handleAsync(async () => {
      Module.fetched = await Module.host.fetch(UTF8ToString(name));
      return Module.fetched.length;
    }),
  host_take_fetched: (buffer) => {
    HEAPU8.set(Module.fetched, buffer);
    delete Module.fetched;
  },
  host_damaged: (name) => Module.host.damaged(UTF8ToString(name)),
});
