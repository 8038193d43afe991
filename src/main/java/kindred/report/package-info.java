/**
 * Self-contained HTML pages, tables and charts. Content is built with j2html's {@code TagCreator},
 * which escapes text and attributes; nothing here or above calls its {@code rawHtml} on input.
 */
@NullMarked
package kindred.report;

import org.jspecify.annotations.NullMarked;
