// Unpacks the page's data, which every other module reads as it loads, and then loads them.

const holder = /** @type {HTMLElement} */ (document.getElementById("results"));
const packed = Uint8Array.from(atob(holder.textContent ?? ""), (byte) => byte.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
holder.textContent = await new Response(unpacked).text();
await import("./main.js");
