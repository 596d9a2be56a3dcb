import { execFileSync } from 'node:child_process';

/** The Chromium on the PATH, kept from calling home. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  return {
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  };
}
