import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installOutside } from '../support/install';

const bin = (name: string, version: string) =>
  join(installOutside(`peers/${name}-${version}`, `${name}@${version}`), '.bin', name);

export const skillCheck = (path: string) => ({
  name: 'skill-check 1.2.0',
  args: [bin('skill-check', '1.2.0'), 'check', path, '--no-security-scan', '--no-installs'].concat(
    '--format',
    'json',
  ),
});

export const skillTools = (path: string) => ({
  name: 'skill-tools 0.2.2',
  args: [bin('skill-tools', '0.2.2'), 'check', path, '--format', 'json'],
});

const PYTHON_ZIP = `
import pathlib, sys, time, zipfile
folder = pathlib.Path(sys.argv[1])
start = time.perf_counter()
with zipfile.ZipFile(sys.argv[2], "w", zipfile.ZIP_DEFLATED) as archive:
    for path in folder.rglob("*"):
        if path.is_file():
            archive.write(path, path.relative_to(folder.parent))
print((time.perf_counter() - start) * 1000)
`;

/** Milliseconds for Python's zipfile to deflate a folder, without the interpreter's start. */
export const pythonZip = (folder: string, zip: string) =>
  Number(execFileSync('python3', ['-c', PYTHON_ZIP, folder, zip], { encoding: 'utf8' }));
