<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>
<w:p><w:r><w:t>Kim Lee</w:t></w:r></w:p>
<w:p><w:r><w:t>kim@example.org</w:t><w:tab/><w:t>+1 512 555 0100</w:t><w:br/><w:t>Austin, TX</w:t></w:r></w:p>
<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Experience</w:t></w:r></w:p>
<w:tbl><w:tr><w:tc><w:p><w:r><w:t>2019 - 2024</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>Cook, Harbour Inn</w:t></w:r></w:p><w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>Ran a kitchen of twelve, and planned the menus for each week.</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Education</w:t></w:r></w:p>
<w:p><w:r><w:t>BSc Nutrition, University of Texas, 2015 - 2019</w:t></w:r></w:p>
</w:body></w:document>
