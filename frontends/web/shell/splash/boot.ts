// The script inside index.html. It turns old browsers away, and fetches the rest once the splash is painted.

/** The addresses of the built files. */
declare const FILES: { style: string; script: string; wasm: string };

(function () {
  /** A module of one function that holds a `try`, with a SIMD instruction in it. */
  const featuresProbe = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253, 15, 26,
    25, 11, 11,
  ];
  /** A tab in the background is never painted. */
  const paintMilliseconds = 300;
  const cover = document.getElementById('splash') as HTMLElement;
  const button = cover.querySelector('button') as HTMLElement;
  const phrases = Array.from(cover.querySelectorAll<HTMLElement>('[lang]'));

  function hasModuleWorkers(): boolean {
    const asked = new Error();
    try {
      // Only a browser that has them reads the type, and then no Worker is made.
      new Worker('', {
        get type(): never {
          throw asked;
        },
      }).terminate();
      return false;
    } catch (error) {
      return error === asked;
    }
  }

  function isNewEnough(): boolean {
    return (
      'WebAssembly' in window &&
      WebAssembly.validate(new Uint8Array(featuresProbe)) &&
      'Segmenter' in Intl &&
      'toWellFormed' in String.prototype &&
      'userActivation' in navigator &&
      'inert' in cover &&
      CSS.supports('container-type', 'size') &&
      hasModuleWorkers()
    );
  }

  /** Leaves the sentences in the first of these languages that Parlor speaks. */
  function speak(tags: readonly string[]): string {
    const codes = tags.map((tag) => tag.slice(0, 2).toLowerCase());
    const code = codes.find((each) => phrases.some((phrase) => phrase.lang === each)) ?? 'en';
    phrases.forEach((phrase) => (phrase.hidden = phrase.lang !== code));
    return code;
  }

  const splash: Splash = {
    finish() {
      if (cover.className === 'loading') {
        cover.className = 'finished';
      }
    },
    fail(cause) {
      speak([document.documentElement.lang]);
      cover.className = cause;
      button.focus();
    },
  };

  function add(tag: string, properties: object): HTMLElement {
    const element = Object.assign(document.createElement(tag), properties);
    element.onerror = () => splash.fail('downloadFailed');
    return document.head.appendChild(element);
  }

  function load(): void {
    if (splash.wasm) {
      return;
    }
    add('link', { rel: 'modulepreload', href: FILES.script });
    add('link', { rel: 'stylesheet', href: FILES.style }).onload = () =>
      add('script', { type: 'module', src: FILES.script });
    splash.wasm = fetch(FILES.wasm);
    splash.wasm.catch(() => splash.fail('downloadFailed'));
  }

  const asked = /[?&]lang=(\w+)/.exec(location.search);
  document.documentElement.lang = speak([asked?.[1] ?? '', ...navigator.languages]);
  if (!isNewEnough()) {
    return;
  }
  window.splash = splash;
  cover.className = 'loading';
  button.onclick = () => location.reload();
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    splash.installPrompt = event as InstallPrompt;
  });
  addEventListener('error', ({ filename }) => {
    // Some browsers add scripts of their own, whose errors do not matter.
    if (cover.className === 'loading' && filename === new URL(FILES.script, location.href).href) {
      splash.fail('crashed');
    }
  });
  new PerformanceObserver(load).observe({ type: 'paint', buffered: true });
  setTimeout(load, paintMilliseconds);
})();
