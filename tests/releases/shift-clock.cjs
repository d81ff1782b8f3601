// Preloaded into the product, so that it lives at the time of a sample: its sessions, invitations and jobs
// have not expired, and whoever was halfway has not yet dropped out.
const shift = Number(process.env.CLOCK_SHIFT_MS);
const realNow = Date.now;
const now = () => realNow() + shift;

Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
});
