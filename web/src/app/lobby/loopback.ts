/** Whether an address leads every device to itself, and so is no use in an invitation. */
export function isLoopback(address: string): boolean {
  const { hostname } = new URL(address);
  return (
    /(^|\.)localhost\.?$/.test(hostname) ||
    /^(127(\.\d+){3}|0\.0\.0\.0)$/.test(hostname) ||
    /^\[::(1|ffff:7f\w\w:\w+)?\]$/.test(hostname)
  );
}
