package kindred.report;

import static j2html.TagCreator.body;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import j2html.TagCreator;
import j2html.tags.DomContent;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import kindred.io.Text;

/**
 * Builds one HTML file that needs nothing else and may fetch nothing.
 *
 * <p>Its stylesheet follows the reader's light or dark setting. It defines the colours {@code
 * --ink}, {@code --muted}, {@code --line}, {@code --paper}, {@code --panel}, {@code --accent},
 * {@code --good}, {@code --bad} and {@code --series-0} to {@code --series-5}, and the classes
 * {@code muted}, {@code good}, {@code bad}, {@code columns} and {@code scroll}.
 */
public final class Page {
  private static final String POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

  private final String title;
  private final List<DomContent> styles = new ArrayList<>();
  private final List<DomContent> content = new ArrayList<>();
  private final List<DomContent> data = new ArrayList<>();
  private final List<DomContent> scripts = new ArrayList<>();

  /** Starts a page with the shared stylesheet. */
  public Page(String title) {
    this.title = title;
    styles.add(styleElement(Text.bundled("kindred/report/page.css")));
  }

  /** Adds content that belongs to no section, such as a summary under the title. */
  public Page add(DomContent... parts) {
    content.addAll(List.of(parts));
    return this;
  }

  /** Adds a section under a heading. */
  public Page section(String heading, DomContent... parts) {
    return add(TagCreator.section(h2(heading)).with(parts));
  }

  /** Adds one of the project's own stylesheets, after the shared one. */
  public Page style(Text css) {
    styles.add(styleElement(css));
    return this;
  }

  /** Adds one of the project's own scripts, which runs once the content and data are in place. */
  public Page script(Text javascript) {
    scripts.add(TagCreator.script(rawHtml(javascript.content().replace("</", "<\\/"))));
    return this;
  }

  /** Embeds a value as JSON, for {@code JSON.parse(document.getElementById(id).textContent)}. */
  public Page data(String id, Object value) {
    try {
      String json = new ObjectMapper().writeValueAsString(value).replace("<", "\\u003c");
      data.add(TagCreator.script(rawHtml(json)).withType("application/json").withId(id));
      return this;
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the whole document. */
  public String render() {
    DomContent head =
        head(
                meta().withCharset("utf-8"),
                meta().attr("http-equiv", "Content-Security-Policy").withContent(POLICY),
                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                TagCreator.title(title))
            .with(styles);
    DomContent body = body(main(h1(title), each(content.stream()))).with(data).with(scripts);
    return "<!DOCTYPE html>\n" + html(head, body).withLang("en").render() + "\n";
  }

  private static DomContent styleElement(Text css) {
    return TagCreator.style(rawHtml(css.content()));
  }
}
