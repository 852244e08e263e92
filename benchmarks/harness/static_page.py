"""Scripts that watch the static site's page from inside, where a socket would be watched from outside."""

LISTEN_IN = """window.workers = [];
window.Worker = class extends Worker {
    constructor(...given) { super(...given); workers.push(this); }
};
window.heard = [];
const parse = JSON.parse;
JSON.parse = (...given) => {
    const message = parse(...given);
    if (workers.length && String(given[0]).startsWith('{"type":')) {
        heard.push(message);
        window.onheard?.(message);
    }
    return message;
};
window.theTransport = async () => {
    const script = performance.getEntriesByType("resource").find(({ name }) => /assets.device.*js$/.test(name));
    return (await import(script.name)).transport;
};"""
"""The page decodes a message at the moment when it is shown, and `heard` gets it then. The tables' worker is
`workers[0]`."""
