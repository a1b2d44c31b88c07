/** Prints the SQL that the entities need beyond the migrations, and fails if there is any. */
import { withScratchApp } from './scratch.js';

await withScratchApp(async ({ services }) => {
  const missing = await services.db.orm.schema.getUpdateSchemaSQL({ wrap: false });
  if (missing.trim() === '') return;
  process.stderr.write('The entities differ from the migrations. A new migration needs:\n\n');
  process.stdout.write(missing);
  process.exitCode = 1;
});
