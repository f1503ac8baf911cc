{# A single / would start a subcategory, and a // beside a separator would be read as the other way round. #}
<question type="category"><category><text>$course$/top
  {%- for name in names %}/{{ name.strip("/ ").replace("/", "//") or "Untitled" }}{% endfor %}</text></category></question>
