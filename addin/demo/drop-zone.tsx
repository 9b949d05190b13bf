import { type ReactElement, useLayoutEffect, useState } from 'react';
import { useTranslate } from '../locales/language.ts';
import styles from './demo.module.css';
import { DEMO } from './texts.ts';

/** Covers the page while a file is dragged over it, since the frames would otherwise take the drop. */
export function DropZone({ onFiles }: { onFiles(files: File[]): void }): ReactElement | null {
  const translate = useTranslate();
  const [dragging, setDragging] = useState(false);

  useLayoutEffect(() => {
    const notice = ({ dataTransfer }: DragEvent): void => setDragging(dataTransfer?.types.includes('Files') ?? false);
    addEventListener('dragenter', notice);
    return () => removeEventListener('dragenter', notice);
  }, []);

  if (!dragging) return null;
  return (
    <section
      className={styles.dropZone}
      aria-label={translate(DEMO.dropNow)}
      onDragOver={(event) => event.preventDefault()}
      onDragLeave={() => setDragging(false)}
      onDrop={(event) => {
        event.preventDefault();
        setDragging(false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      {translate(DEMO.dropNow)}
    </section>
  );
}
