{# Every > in the HTML's text is an entity, so nothing can end a CDATA section early. #}
<question type="{{ 'cloze' if has_gaps else 'description' }}">
<name><text>{{ name }}</text></name>
<questiontext format="html"><text><![CDATA[
{{ opening }}
{% if has_gaps %}
<p><em>Type bare numbers, in the units shown, to at least three significant digits. Keep more digits in your working.</em></p>
{% endif %}
{% for part, groups in parts %}
  {% if part.letter %}
<p><strong>({{ part.letter }})</strong> {{ words(part.text) }}</p>
  {% endif %}
  {% for question, lines in groups %}
    {% if question %}
<p>{{ inline(question) }}</p>
    {% endif %}
<ul>
    {% for line in lines %}
<li>{{ inline(line.label) }}: {{ line.gap }} {{ words(line.unit) }}</li>
    {% endfor %}
</ul>
  {% else %}
<p><em>Answer this part in words, on paper. It is not marked here.</em></p>
  {% endfor %}
{% endfor %}
{% if credit %}
<p><small>{{ words(credit) }}</small></p>
{% endif %}
]]></text></questiontext>
<generalfeedback format="html"><text><![CDATA[
{{ solution }}
]]></text>
{% for name, picture in pictures.items() %}
<file name="{{ name }}" path="/" encoding="base64">{{ picture }}</file>
{% endfor %}
</generalfeedback>
<penalty>0</penalty>
</question>
