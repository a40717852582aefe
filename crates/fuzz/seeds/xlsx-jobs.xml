<worksheet><sheetData>
<row r="1"><c r="A1" t="inlineStr"><is><t>Company</t></is></c><c r="B1" t="inlineStr"><is><t>Title</t></is></c><c r="C1" t="inlineStr"><is><t>Applied</t></is></c><c r="D1" t="inlineStr"><is><t>Link</t></is></c></row>
<row r="2"><c r="A2" t="inlineStr"><is><t>Rye</t></is></c><c r="B2" t="inlineStr"><is><t>Cook</t></is></c><c r="C2"><v>45700</v></c><c r="D2" t="str"><f>HYPERLINK("https://rye.example/1","Advert")</f><v>Advert</v></c></row>
<row r="3"><c r="B3" t="inlineStr"><is><t>Baker</t></is></c><c r="C3" t="b"><v>1</v></c></row>
</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells><hyperlinks><hyperlink ref="B3" location="top"/></hyperlinks></worksheet>
