<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="en">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>enwiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki talk</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Template talk</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="13" case="first-letter">Help talk</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Doctors Without Borders</title>
    <ns>0</ns>
    <id>1</id>
    <redirect title="Médecins Sans Frontières" />
    <revision>
      <id>10001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Médecins Sans Frontières]]</text>
    </revision>
  </page>
  <page>
    <title>Steve Jobs</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>10002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Steve Jobs
| birth_date = February 24, 1955
| birth_place = San Francisco, [[California]]
| occupation = Businessman
| known_for = Co-founding [[Apple Inc.|Apple]]
}}
'''Steve Jobs''' (1955–2011) co-founded [[Apple Inc.|Apple]] in 1976. Jobs left in 1985, returned in 1997 and presented the [[iPhone]] ten years later.

[[Category:1955 births]]
[[Category:2011 deaths]]
[[Category:American technology company founders]]

[[ru:Джобс, Стив]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Formal sciences</title>
    <ns>14</ns>
    <id>3</id>
    <revision>
      <id>10003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Science]]
[[Category:Theoretical computer science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1830s births</title>
    <ns>14</ns>
    <id>4</id>
    <revision>
      <id>10004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:People by city</title>
    <ns>14</ns>
    <id>5</id>
    <revision>
      <id>10005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Darwin</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>10006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Charles Darwin
| birth_date = 12 February 1809
| birth_place = Shrewsbury, England
| fields = Natural history
| known_for = [[Evolution]] by natural selection
}}
'''Charles Robert Darwin''' (1809–1882) was an English naturalist. After studying at [[University of Cambridge|Cambridge]] he sailed round the world in [[HMS Beagle|HMS ''Beagle'']]. Darwin set out his theory of [[evolution]] in ''[[On the Origin of Species]]''.

[[Category:1809 births]]
[[Category:English naturalists]]
[[Category:Fellows of the Royal Society]]
[[Category:Burials at Westminster Abbey]]

[[de:Charles Darwin]]
[[sw:Charles Darwin]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Germany</title>
    <ns>14</ns>
    <id>7</id>
    <revision>
      <id>10007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places in Germany]]
[[Category:Cities by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Places</title>
    <ns>14</ns>
    <id>8</id>
    <revision>
      <id>10008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Category:Lakes of Russia</title>
    <ns>14</ns>
    <id>9</id>
    <revision>
      <id>10009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Lakes by country]]</text>
    </revision>
  </page>
  <page>
    <title>Hubble Space Telescope</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox spaceflight
| name = Hubble Space Telescope
| mission_type = Astronomy
| operator = [[NASA]], ESA
| launch_date = April 24, 1990
}}
The '''Hubble Space Telescope''' has orbited the Earth since 1990. Astronauts corrected for its flawed mirror in 1993.

[[Category:Spacecraft launched in 1990]]
[[Category:Space telescopes]]
[[Category:NASA missions]]
[[Category:Satellites in low Earth orbit]]</text>
    </revision>
  </page>
  <page>
    <title>ANC</title>
    <ns>0</ns>
    <id>11</id>
    <redirect title="African National Congress" />
    <revision>
      <id>10011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[African National Congress]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1867 births</title>
    <ns>14</ns>
    <id>12</id>
    <revision>
      <id>10012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1860s births]]</text>
    </revision>
  </page>
  <page>
    <title>Kofi Annan</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>10013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Ghanaian diplomat (1938–2018)}}
{{Infobox officeholder
| name = Kofi Annan
| office = Secretary-General of the United Nations
| term_start = 1 January 1997
| birth_date = 8 April 1938
| birth_place = Kumasi
}}
'''Kofi Annan''' (1938–2018) was a Ghanaian diplomat who headed the [[United Nations]] from 1997 to 2006. Annan began his career at the [[World Health Organization]] in [[Geneva]]. In 2008 he mediated between rival parties in [[Kenya]].

[[Category:1938 births]]
[[Category:2018 deaths]]
[[Category:Nobel Peace Prize laureates]]

[[fr:Kofi Annan]]
[[sw:Kofi Annan]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies by industry</title>
    <ns>14</ns>
    <id>14</id>
    <revision>
      <id>10014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Académie Française</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>10015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Académie Française''' is the council of forty members that advises on the [[French language]]. Richelieu established it in 1635. [[Voltaire]] and [[Victor Hugo]] were among its members.

[[Category:Language regulators]]
[[Category:Organizations based in Paris]]
[[Category:National academies]]

[[fr:Académie française]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airports in France</title>
    <ns>14</ns>
    <id>16</id>
    <revision>
      <id>10016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Airports by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Geology</title>
    <ns>14</ns>
    <id>17</id>
    <revision>
      <id>10017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Natural sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French Roman Catholics</title>
    <ns>14</ns>
    <id>18</id>
    <revision>
      <id>10018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Roman Catholics]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Wars by country</title>
    <ns>14</ns>
    <id>19</id>
    <revision>
      <id>10019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Cambridge (disambiguation)</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>10020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''[[Cambridge]]''' is a city in England. The name may also mean:
* [[University of Cambridge]]
* [[Cambridge, Massachusetts]]

{{geodis}}</text>
    </revision>
  </page>
  <page>
    <title>Category:Rock music groups</title>
    <ns>14</ns>
    <id>21</id>
    <revision>
      <id>10021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Musical groups by genre]]</text>
    </revision>
  </page>
  <page>
    <title>ISS</title>
    <ns>0</ns>
    <id>22</id>
    <redirect title="International Space Station" />
    <revision>
      <id>10022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[International Space Station]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Sports venues by country</title>
    <ns>14</ns>
    <id>23</id>
    <revision>
      <id>10023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Transport companies</title>
    <ns>14</ns>
    <id>24</id>
    <revision>
      <id>10024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies by industry]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Philosophers by nationality</title>
    <ns>14</ns>
    <id>25</id>
    <revision>
      <id>10025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Philosophers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airlines of Kenya</title>
    <ns>14</ns>
    <id>26</id>
    <revision>
      <id>10026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Airlines by country]]</text>
    </revision>
  </page>
  <page>
    <title>Siemens</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>10027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Siemens
| industry = Engineering
| founded = 1847
| hq_location = [[Munich]]
| founder = [[Werner von Siemens]]
| products = Trains, automation
}}
'''Siemens AG''' is a German engineering group with head offices in [[Munich]] and [[Berlin]]. [[Werner von Siemens]] and Johann Georg Halske started it as a telegraph maker.

[[Category:Companies based in Munich]]
[[Category:Companies listed on the Frankfurt Stock Exchange]]
[[Category:German brands]]
[[Category:Multinational companies]]

[[de:Siemens]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1859 births</title>
    <ns>14</ns>
    <id>28</id>
    <revision>
      <id>10028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1850s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Television series by network</title>
    <ns>14</ns>
    <id>29</id>
    <revision>
      <id>10029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in France</title>
    <ns>14</ns>
    <id>30</id>
    <revision>
      <id>10030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places in France]]
[[Category:Cities by country]]</text>
    </revision>
  </page>
  <page>
    <title>Jazz</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>10031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox music genre
| name = Jazz
| stylistic_origins = Blues, ragtime
| cultural_origins = New Orleans
| instruments = Trumpet, saxophone, [[piano]]
}}
'''Jazz''' arose among African Americans in New Orleans. Improvisation is central to jazz.

[[Category:Music genres]]
[[Category:Popular music]]

[[fr:Jazz]]</text>
    </revision>
  </page>
  <page>
    <title>Video game</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>10032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''video game''' is a game played on an electronic screen. ''[[Tetris]]'' is among the best-selling.

[[Category:Digital media]]
[[Category:Computing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries by continent</title>
    <ns>14</ns>
    <id>33</id>
    <revision>
      <id>10033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Ada Byron</title>
    <ns>0</ns>
    <id>34</id>
    <redirect title="Ada Lovelace" />
    <revision>
      <id>10034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Ada Lovelace]]</text>
    </revision>
  </page>
  <page>
    <title>Aeroflot</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>10035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox airline
| name = Aeroflot
| IATA = SU
| founded = 1923
| hubs = Sheremetyevo
}}
'''Aeroflot''' is the flag carrier of [[Russia]], based in [[Moscow]]. In the days of the [[Soviet Union]], Aeroflot was the largest [[airline]] in the world.

[[Category:Airlines of Russia]]
[[Category:Companies listed on the Moscow Exchange]]
[[Category:Russian brands]]

[[ru:Аэрофлот]]</text>
    </revision>
  </page>
  <page>
    <title>The Metamorphosis</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>10036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''The Metamorphosis''''' is a story by [[Franz Kafka]], printed in 1915. A travelling salesman wakes to find that he has become a huge insect.

[[Category:1915 German-language novels]]
[[Category:Novels adapted into operas]]
[[Category:Novels adapted into plays]]

[[de:Die Verwandlung]]</text>
    </revision>
  </page>
  <page>
    <title>Lufthansa</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>10037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox airline
| name = Lufthansa
| IATA = LH
| founded = 1953
| hubs = Frankfurt, [[Munich]]
| alliance = Star Alliance
}}
'''Lufthansa''' is the flag carrier of [[Germany]]. The [[airline]] began scheduled flights in 1955 and has hubs at Frankfurt and [[Munich]].

[[Category:Airlines of Germany]]
[[Category:Companies listed on the Frankfurt Stock Exchange]]
[[Category:German brands]]

[[de:Lufthansa]]</text>
    </revision>
  </page>
  <page>
    <title>New York City</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>10038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = New York City
| settlement_type = City
| subdivision_name = [[United States]]
| timezone = Eastern
| subdivision_name1 = New York
}}
'''New York City''' is the most populous city in the [[United States]] and has five boroughs. The [[United Nations]] has its headquarters there, in Manhattan.

[[Category:Cities in New York (state)]]
[[Category:Former national capitals]]

[[ru:Нью-Йорк]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Deaths from tuberculosis</title>
    <ns>14</ns>
    <id>39</id>
    <revision>
      <id>10039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Deaths from disease]]</text>
    </revision>
  </page>
  <page>
    <title>Operating system</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>10040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">An '''operating system''' manages the hardware of a [[computer]] and shares it among programs. [[Linux]] and [[Microsoft Windows|Windows]] are widely used ones.

[[Category:Computing]]
[[Category:System software]]</text>
    </revision>
  </page>
  <page>
    <title>Lyon</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>10041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox French commune
| name = Lyon
| commune status = Prefecture
| region = Auvergne-Rhône-Alpes
| INSEE = 69123
}}
'''Lyon''' is a city in [[France]] where the Saône joins the Rhône. Once a centre of silk weaving, Lyon lies about {{convert|390|km|mi}} south-east of [[Paris]].

[[Category:Cities in France]]
[[Category:Prefectures in France]]
[[Category:World Heritage Sites in France]]

[[fr:Lyon]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1450s births</title>
    <ns>14</ns>
    <id>42</id>
    <revision>
      <id>10042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:15th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Floating point</title>
    <ns>14</ns>
    <id>43</id>
    <revision>
      <id>10043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Computer arithmetic]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1975 singles</title>
    <ns>14</ns>
    <id>44</id>
    <revision>
      <id>10044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Singles by year]]</text>
    </revision>
  </page>
  <page>
    <title>Claude Monet</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>10045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|French painter (1840–1926)}}
{{Infobox artist
| name = Claude Monet
| birth_date = 14 November 1840
| birth_place = [[Paris]]
| movement = [[Impressionism]]
| notable_works = ''[[Impression, Sunrise]]''
}}
'''Oscar-Claude Monet''' (1840–1926) was a French painter whose ''[[Impression, Sunrise]]'' gave [[Impressionism]] its name. Monet often painted the [[Seine]], and in [[London]] the [[River Thames|Thames]].

[[Category:1840 births]]
[[Category:French Impressionist painters]]
[[Category:19th-century French painters]]

[[fr:Claude Monet]]</text>
    </revision>
  </page>
  <page>
    <title>Curie (surname)</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>10046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Curie''' is a French surname. People who bore it include:
* [[Marie Curie]] (1867–1934), physicist and chemist
* [[Pierre Curie]] (1859–1906), physicist

{{surname}}

[[Category:French-language surnames]]

[[fr:Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1816 births</title>
    <ns>14</ns>
    <id>47</id>
    <revision>
      <id>10047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1810s births]]</text>
    </revision>
  </page>
  <page>
    <title>Nile</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>10048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river
| name = Nile
| source1_location = East Africa
| mouth = Mediterranean Sea
| subdivision_name1 = Egypt, Sudan, Uganda
}}
The '''Nile''' flows north through Africa for about {{convert|6650|km|mi}}. One of its two main branches drains [[Lake Victoria]]; they meet at Khartoum.

[[Category:Rivers of Egypt]]
[[Category:International rivers of Africa]]

[[fr:Nil]]
[[sw:Nile]]</text>
    </revision>
  </page>
  <page>
    <title>Latin</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>10049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Latin''' was the [[language]] of ancient [[Rome]]. Scholars such as [[Isaac Newton]] still wrote in Latin in the seventeenth century.

[[Category:Classical languages]]
[[Category:Fusional languages]]

[[sw:Kilatini]]</text>
    </revision>
  </page>
  <page>
    <title>Serengeti National Park</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>10050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox protected area
| name = Serengeti National Park
| location = [[Tanzania]]
| established = 1951
| iucn_category = II
}}
'''Serengeti National Park''' protects grassland in northern [[Tanzania]]. It is famous for its [[lion]]s and for a yearly migration of wildebeest.

[[Category:National parks of Tanzania]]
[[Category:World Heritage Sites in Tanzania]]

[[sw:Hifadhi ya Serengeti]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Presidents of Kenya</title>
    <ns>14</ns>
    <id>51</id>
    <revision>
      <id>10051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Kenyan politicians]]</text>
    </revision>
  </page>
  <page>
    <title>Nineteen Eighty-Four</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>10052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|1949 novel by George Orwell}}
{{For|the year|1984}}
{{Infobox book
| name = Nineteen Eighty-Four
| author = [[George Orwell]]
| language = English
| genre = Dystopian fiction
| pub_date = 1949
}}
'''''Nineteen Eighty-Four''''' is a dystopian [[novel]] by [[George Orwell]]. It is set in a [[London]] watched over by Big Brother.

[[Category:1949 British novels]]
[[Category:Novels set in London]]
[[Category:British novels adapted into films]]
[[Category:Novels adapted into operas]]</text>
    </revision>
  </page>
  <page>
    <title>BBC</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>10053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = BBC
| industry = Mass media
| founded = 1922
| hq_location = [[London]]
}}
The '''British Broadcasting Corporation''' ('''BBC''') is a public broadcaster funded mainly by a licence fee. The BBC first showed ''[[Doctor Who]]'' in 1963.

[[Category:Publicly funded broadcasters]]
[[Category:Organisations based in London]]

[[ru:Би-би-си]]
[[sw:BBC]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Alumni by university or college</title>
    <ns>14</ns>
    <id>54</id>
    <revision>
      <id>10054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>SNCF</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>10055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = SNCF
| industry = Rail transport
| founded = 1938
| hq_location = Saint-Denis
}}
'''SNCF''' is the state railway company of [[France]]. It opened its first high-speed service, between [[Paris]] and [[Lyon]], in 1981.

[[Category:Railway companies of France]]
[[Category:Government-owned companies]]
[[Category:French brands]]

[[fr:Société nationale des chemins de fer français]]</text>
    </revision>
  </page>
  <page>
    <title>Nelson Mandela</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>10056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox officeholder
| name = Nelson Mandela
| office = President of South Africa
| term_start = 10 May 1994
| birth_date = 18 July 1918
| birth_place = Mvezo
| party = [[African National Congress]]
}}
'''Nelson Mandela''' (1918–2013) was president of [[South Africa]] from 1994 to 1999. A leader of the [[African National Congress|ANC]], Mandela spent 27 years in prison for opposing apartheid.&lt;ref&gt;{{cite book |last=Mandela |first=Nelson |title=Long Walk to Freedom |year=1994}}&lt;/ref&gt;

== References ==
{{Reflist}}

[[Category:1918 births]]
[[Category:Nobel Peace Prize laureates]]
[[Category:Presidents of South Africa]]
[[Category:Recipients of the Order of Merit]]

[[fr:Nelson Mandela]]
[[sw:Nelson Mandela]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1942 novels</title>
    <ns>14</ns>
    <id>57</id>
    <revision>
      <id>10057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Novels by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1900s births</title>
    <ns>14</ns>
    <id>58</id>
    <revision>
      <id>10058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>WHO</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="World Health Organization" />
    <revision>
      <id>10059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World Health Organization]]</text>
    </revision>
  </page>
  <page>
    <title>Git</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>10060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox software
| name = Git
| developer = Junio Hamano and others
| released = 2005
| genre = Version control
| license = GPL-2.0
}}
'''Git''' is a distributed version control system. [[Linus Torvalds]] wrote Git to manage the source of [[Linux]].

[[Category:2005 software]]
[[Category:Cross-platform software]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1984 births</title>
    <ns>14</ns>
    <id>61</id>
    <revision>
      <id>10061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1980s births]]</text>
    </revision>
  </page>
  <page>
    <title>Microsoft Windows</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>10062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox OS
| name = Microsoft Windows
| developer = [[Microsoft]]
| released = 1985
| source_model = Closed source
}}
'''Windows''' is a line of graphical [[operating system]]s from [[Microsoft]]. The first version came out in 1985.

[[Category:1985 software]]
[[Category:Operating system families]]</text>
    </revision>
  </page>
  <page>
    <title>Probability</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>10063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Probability''' measures how likely an event is, on a scale from [[0]] to 1. The theory of probability began in letters between [[Blaise Pascal]] and Pierre de Fermat.

[[Category:Formal sciences]]
[[Category:Dimensionless numbers]]</text>
    </revision>
  </page>
  <page>
    <title>World War II</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>10064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|1939–1945 global conflict}}
{{Infobox military conflict
| name = World War II
| date = 1939–1945
| place = Worldwide
| result = Allied victory
}}
'''World War II''' was the deadliest [[war]] in history. It began when [[Germany]] invaded Poland and ended with the surrender of [[Japan]]. The victors founded the [[United Nations]].

[[Category:Wars involving France]]
[[Category:World wars]]
[[Category:Global conflicts]]

[[de:Zweiter Weltkrieg]]
[[sw:Vita Kuu ya Pili ya Dunia]]</text>
    </revision>
  </page>
  <page>
    <title>Les Misérables</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>10065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = Les Misérables
| author = [[Victor Hugo]]
| language = French
| genre = Historical novel
| pub_date = 1862
}}
'''''Les Misérables''''' is a [[novel]] by [[Victor Hugo]], published in 1862. It follows the former convict Jean Valjean up to the rising of 1832 in [[Paris]].

[[Category:1862 French novels]]
[[Category:Novels set in Paris]]
[[Category:French novels adapted into films]]

[[fr:Les Misérables]]</text>
    </revision>
  </page>
  <page>
    <title>Johann Wolfgang von Goethe</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>10066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Johann Wolfgang von Goethe
| birth_date = 28 August 1749
| birth_place = Frankfurt
| occupation = Poet, playwright
| notableworks = ''[[Goethe's Faust|Faust]]''
}}
'''Johann Wolfgang von Goethe''' (1749–1832) was a German poet and statesman, the author of ''[[Goethe's Faust|Faust]]''. Goethe lived mostly in Weimar and travelled in [[Italy]] from 1786 to 1788.

[[Category:1749 births]]
[[Category:1832 deaths]]
[[Category:German philosophers]]
[[Category:German male poets]]

[[de:Johann Wolfgang von Goethe]]</text>
    </revision>
  </page>
  <page>
    <title>The Hound of the Baskervilles</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>10067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = The Hound of the Baskervilles
| author = [[Arthur Conan Doyle]]
| language = English
| genre = Detective fiction
| pub_date = 1902
}}
'''''The Hound of the Baskervilles''''' is a crime novel by [[Arthur Conan Doyle]]. In it [[Sherlock Holmes]] looks into the legend of a monstrous dog on Dartmoor.

[[Category:British novels adapted into films]]
[[Category:Novels first published in serial form]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Scientists by nationality</title>
    <ns>14</ns>
    <id>68</id>
    <revision>
      <id>10068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]
[[Category:Scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Radium</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>10069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox element
| name = Radium
| symbol = Ra
| number = 88
| phase = Solid
}}
'''Radium''' is a radioactive metal with atomic number 88. [[Marie Curie|Marie]] and [[Pierre Curie]] found radium in 1898.

[[Category:Chemical elements]]
[[Category:Alkaline earth metals]]

[[fr:Radium]]</text>
    </revision>
  </page>
  <page>
    <title>Category:17th-century births</title>
    <ns>14</ns>
    <id>70</id>
    <revision>
      <id>10070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Births by century]]</text>
    </revision>
  </page>
  <page>
    <title>Lake Baikal</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>10071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox body of water
| name = Lake Baikal
| location = Siberia
| outflow = Angara
| basin_countries = [[Russia]], Mongolia
}}
'''Lake Baikal''' in southern Siberia is the deepest [[lake]] in the world, reaching {{convert|1642|m|ft}}. The [[Trans-Siberian Railway]] skirts the southern end of Baikal.

[[Category:Lakes of Russia]]
[[Category:World Heritage Sites in Russia]]

[[ru:Байкал]]</text>
    </revision>
  </page>
  <page>
    <title>Italy</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>10072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Italy
| capital = [[Rome]]
| official_languages = Italian
| currency = [[Euro]]
| calling_code = +39
}}
'''Italy''' is a country in southern Europe that reaches from the [[Alps]] to Sicily. Italy became a kingdom in 1861 and a republic in 1946. Its capital is [[Rome]].

[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]
[[Category:Member states of NATO]]

[[fr:Italie]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities and colleges by country</title>
    <ns>14</ns>
    <id>73</id>
    <revision>
      <id>10073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Roman Catholics</title>
    <ns>14</ns>
    <id>74</id>
    <revision>
      <id>10074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Christians]]</text>
    </revision>
  </page>
  <page>
    <title>Automobile</title>
    <ns>0</ns>
    <id>75</id>
    <redirect title="Car" />
    <revision>
      <id>10075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Car]]</text>
    </revision>
  </page>
  <page>
    <title>Python (programming language)</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>10076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox programming language
| name = Python
| paradigm = Multi-paradigm
| designer = Guido van Rossum
| released = 1991
| typing = Dynamic
}}
'''Python''' is a [[programming language]] in which indentation marks blocks. Guido van Rossum named Python after a [[BBC]] comedy series.

[[Category:Object-oriented programming languages]]
[[Category:Cross-platform software]]</text>
    </revision>
  </page>
  <page>
    <title>Marie Curie</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>10077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Polish-French physicist and chemist}}
{{Infobox scientist
| name = Marie Curie
| birth_date = 7 November 1867
| birth_place = [[Warsaw]]
| fields = [[Physics]], [[chemistry]]
| known_for = [[Radioactivity]]
| workplaces = [[University of Paris]]
}}
'''Marie Curie''' (1867–1934) was a Polish and French physicist who studied [[radioactivity]]. She left [[Warsaw]] for [[Paris]] in 1891 and discovered [[radium]] with her husband, [[Pierre Curie]].

== Honours ==
She won the [[Nobel Prize]] in 1903 and again in 1911. Her remains lie in the Panthéon in Paris.

[[Category:1867 births|Curie, Marie]]
[[Category:Nobel laureates in Physics|Curie, Marie]]
[[Category:French physicists|Curie, Marie]]
[[Category:Burials at the Panthéon, Paris|Curie, Marie]]

[[fr:Marie Curie]]
[[sw:Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>La Vie en rose</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>10078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox song
| name = La Vie en rose
| artist = [[Édith Piaf]]
| released = 1947
| writer = Édith Piaf, Louiguy
}}
"'''La Vie en rose'''" is the signature song of [[Édith Piaf]], who wrote its words. Louis Armstrong was one of many who recorded it.

[[Category:1947 singles]]
[[Category:Grammy Hall of Fame Award recipients]]

[[fr:La Vie en rose]]</text>
    </revision>
  </page>
  <page>
    <title>Saint Petersburg</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>10079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Saint Petersburg
| settlement_type = Federal city
| subdivision_name = [[Russia]]
| timezone = MSK
}}
'''Saint Petersburg''' is a city on the Neva, founded by [[Peter the Great]] in 1703. It was the capital of [[Russia]] for about two centuries and holds the [[Hermitage Museum]].

== Names ==
The city became Petrograd in 1914 and Leningrad in 1924. It has been Saint Petersburg again since 1991.

[[Category:Federal cities of Russia]]
[[Category:Former national capitals]]
[[Category:Port cities and towns of the Baltic Sea]]

[[ru:Санкт-Петербург]]</text>
    </revision>
  </page>
  <page>
    <title>Hôtel Ritz Paris</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>10080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox building
| name = Hôtel Ritz Paris
| location = [[Paris]]
| completion_date = 1898
| building_type = Hotel
}}
The '''Ritz''' is a luxury hotel on the Place Vendôme in [[Paris]]. César Ritz opened it in 1898.

[[Category:Hotels in Paris]]
[[Category:Hotels established in 1898]]

[[fr:Ritz Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Motor vehicle manufacturers of Germany</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>10081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Motor vehicle manufacturers by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Political parties in Germany</title>
    <ns>14</ns>
    <id>82</id>
    <revision>
      <id>10082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Political parties by country]]</text>
    </revision>
  </page>
  <page>
    <title>Rome</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>10083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Rome
| settlement_type = Comune
| subdivision_name = [[Italy]]
| timezone = CET
| subdivision_name1 = Lazio
}}
'''Rome''' is the capital of [[Italy]] and lies on the Tiber. In antiquity Rome ruled an empire whose language was [[Latin]].

[[Category:Capitals in Europe]]
[[Category:Holy cities]]
[[Category:Host cities of the Summer Olympic Games]]

[[fr:Rome]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Writers from London</title>
    <ns>14</ns>
    <id>84</id>
    <revision>
      <id>10084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:English writers]]</text>
    </revision>
  </page>
  <page>
    <title>War and Peace</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>10085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = War and Peace
| author = [[Leo Tolstoy]]
| language = Russian
| genre = Historical novel
| pub_date = 1869
}}
'''''War and Peace''''' is a long [[novel]] by [[Leo Tolstoy]] about noble families during [[Napoleon]]'s invasion of [[Russia]]. Tolstoy describes the burning of [[Moscow]].

[[Category:1869 Russian novels]]
[[Category:Russian novels adapted into films]]
[[Category:Novels first published in serial form]]
[[Category:Novels adapted into operas]]

[[es:Guerra y paz]]
[[ja:戦争と平和]]
[[ru:Война и мир]]</text>
    </revision>
  </page>
  <page>
    <title>Lake</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>10086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''lake''' is a body of water surrounded by land. The deepest lake is [[Lake Baikal|Baikal]].

[[Category:Bodies of water]]
[[Category:Landforms]]

[[sw:Ziwa]]</text>
    </revision>
  </page>
  <page>
    <title>Ada</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>10087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ada''' may refer to:
* [[Ada Lovelace]] (1815–1852), English mathematician
* [[Ada (programming language)]]
* [[Ada, Oklahoma]], a city

{{disambig}}</text>
    </revision>
  </page>
  <page>
    <title>Category:1903 births</title>
    <ns>14</ns>
    <id>88</id>
    <revision>
      <id>10088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1900s births]]</text>
    </revision>
  </page>
  <page>
    <title>CERN</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>10089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = CERN
| abbreviation = CERN
| formation = 1954
| headquarters = Meyrin, [[Switzerland]]
| type = Research organization
}}
The '''European Organization for Nuclear Research''', known as '''CERN''', runs a particle [[physics]] laboratory near [[Geneva]]. The [[World Wide Web]] was invented at CERN.

[[Category:Research institutes in Switzerland]]
[[Category:Intergovernmental organizations]]
[[Category:Organisations based in Geneva]]
[[Category:Organisations based in Switzerland]]

[[fr:Organisation européenne pour la recherche nucléaire]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Battles involving France</title>
    <ns>14</ns>
    <id>90</id>
    <revision>
      <id>10090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Wars involving France]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Works</title>
    <ns>14</ns>
    <id>91</id>
    <revision>
      <id>10091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Category:1938 births</title>
    <ns>14</ns>
    <id>92</id>
    <revision>
      <id>10092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1930s births]]</text>
    </revision>
  </page>
  <page>
    <title>Louvre</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>10093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox museum
| name = Louvre
| established = 1793
| location = [[Paris]]
| type = Art museum
}}
The '''Louvre''' is a national art [[museum]] in a former royal palace in [[Paris]]. Opened during the [[French Revolution]], the Louvre holds the ''[[Mona Lisa]]''.

[[Category:Art museums and galleries in Paris]]
[[Category:Tourist attractions in Paris]]
[[Category:World Heritage Sites in France]]

[[fr:Musée du Louvre]]</text>
    </revision>
  </page>
  <page>
    <title>Cambridge University</title>
    <ns>0</ns>
    <id>94</id>
    <redirect title="University of Cambridge" />
    <revision>
      <id>10094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[University of Cambridge]]</text>
    </revision>
  </page>
  <page>
    <title>Evolution</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>10095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Evolution''' is change in the inherited traits of populations over generations. [[Charles Darwin]] explained evolution by natural selection.

[[Category:Genetics]]
[[Category:Biology theories]]

[[de:Evolution]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1970s births</title>
    <ns>14</ns>
    <id>96</id>
    <revision>
      <id>10096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Real Madrid CF</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>10097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football club
| name = Real Madrid CF
| founded = 1902
| ground = Santiago Bernabéu
| league = La Liga
| nickname = Los Blancos
}}
'''Real Madrid''' is a Spanish football club owned by its members. It won the first five European Cups, and three more in a row under [[Zinedine Zidane]].

[[Category:Football clubs in Madrid]]
[[Category:UEFA Champions League winning clubs]]

[[fr:Real Madrid Club de Fútbol]]
[[sw:Real Madrid]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1940s births</title>
    <ns>14</ns>
    <id>98</id>
    <revision>
      <id>10098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Gravity</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>10099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Gravity''' is the attraction between masses. [[Isaac Newton|Newton]] showed that gravity both makes things fall and holds the [[Moon]] in orbit.

[[Category:Concepts in physics]]
[[Category:Fundamental interactions]]</text>
    </revision>
  </page>
  <page>
    <title>Symphony No. 9 (Beethoven)</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>10100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Symphony No. 9''' in D minor is the last symphony that [[Ludwig van Beethoven]] completed. First heard in [[Vienna]] in 1824, it ends with a choral setting of Schiller's "Ode to Joy".

[[Category:Symphonies by Ludwig van Beethoven]]
[[Category:1824 compositions]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia (U.S. state)</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>10101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox U.S. state
| name = Georgia
| seat = Atlanta
| LargestCity = Atlanta
| AdmittanceDate = January 2, 1788
}}
'''Georgia''' is a state in the south-east of the [[United States]]. Named after George II, Georgia was the last of the Thirteen Colonies to be founded.

[[Category:States of the United States]]
[[Category:Former British colonies]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Software companies by country</title>
    <ns>14</ns>
    <id>102</id>
    <revision>
      <id>10102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Christians</title>
    <ns>14</ns>
    <id>103</id>
    <revision>
      <id>10103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by religion]]</text>
    </revision>
  </page>
  <page>
    <title>Max Planck Society</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>10104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = Max Planck Society
| abbreviation = MPG
| formation = 1948
| headquarters = [[Munich]]
| type = Non-profit association
}}
The '''Max Planck Society''' runs more than eighty research institutes, most of them in [[Germany]]. It took the name of [[Max Planck]] in 1948.

[[Category:Scientific organisations based in Germany]]
[[Category:Organizations established in 1948]]

[[de:Max-Planck-Gesellschaft]]</text>
    </revision>
  </page>
  <page>
    <title>Japan</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>10105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Japan
| capital = [[Tokyo]]
| official_languages = Japanese (de facto)
| currency = Yen
| calling_code = +81
}}
'''Japan''' is an [[island]] country in East Asia with its capital at [[Tokyo]]. Japan has many [[volcano]]es and frequent [[earthquake]]s.

[[Category:Countries in Asia]]
[[Category:Island countries]]
[[Category:Member states of the United Nations]]

[[es:Japón]]
[[ja:日本]]
[[ru:Япония]]
[[sw:Japani]]</text>
    </revision>
  </page>
  <page>
    <title>Ada (programming language)</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>10106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox programming language
| name = Ada
| paradigm = Multi-paradigm
| designer = Jean Ichbiah
| released = 1980
| typing = Static
}}
'''Ada''' is a [[programming language]] designed for the defence department of the [[United States]]. Named after [[Ada Lovelace]], Ada is used in aircraft and railways.

[[Category:Programming languages with an ISO standard]]
[[Category:1980 software]]</text>
    </revision>
  </page>
  <page>
    <title>Marathon</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>10107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''marathon''' is a road race of {{convert|42.195|km|mi}}. [[Berlin]], [[London]] and [[New York City|New York]] each hold a marathon every year.

[[Category:Summer Olympic sports]]
[[Category:Long-distance running]]</text>
    </revision>
  </page>
  <page>
    <title>World Wide Web</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>10108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''World Wide Web''' is a system of linked documents on the Internet. Tim Berners-Lee proposed it at [[CERN]] in 1989.

[[Category:English inventions]]
[[Category:Computer-related introductions in 1989]]</text>
    </revision>
  </page>
  <page>
    <title>Around the World in Eighty Days</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>10109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = Around the World in Eighty Days
| author = [[Jules Verne]]
| language = French
| genre = Adventure
| pub_date = 1872
}}
'''''Around the World in Eighty Days''''' is an adventure story by [[Jules Verne]]. Its hero, Phileas Fogg, leaves [[London]] to win a bet.

[[Category:Novels set in London]]
[[Category:French novels adapted into films]]</text>
    </revision>
  </page>
  <page>
    <title>Linux</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>10110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox OS
| name = Linux
| developer = [[Linus Torvalds]] and others
| family = Unix-like
| released = 1991
}}
'''Linux''' is a family of free [[operating system]]s built on a kernel by [[Linus Torvalds]]. Modelled on [[Unix]], Linux runs on most supercomputers.

[[Category:1991 software]]
[[Category:Cross-platform software]]
[[Category:Operating system families]]

[[de:Linux]]
[[sw:Linux]]</text>
    </revision>
  </page>
  <page>
    <title>DNA</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>10111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Deoxyribonucleic acid''' ('''DNA''') is the molecule that carries genes. The double helix of DNA was worked out at [[Cambridge]] in 1953.

[[Category:Genetics]]
[[Category:Nucleic acids]]</text>
    </revision>
  </page>
  <page>
    <title>The Beatles</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>10112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|English rock band (1960–1970)}}
{{Infobox musical artist
| name = The Beatles
| origin = [[Liverpool]]
| genre = [[Rock music|Rock]], pop
| years_active = 1960–1970
| past_members = [[John Lennon]], [[Paul McCartney]], George Harrison, Ringo Starr
}}
'''The Beatles''' were a [[rock music|rock]] band from [[Liverpool]], made up of [[John Lennon]], [[Paul McCartney]], George Harrison and Ringo Starr.

== Career ==
After seasons in [[Hamburg]] they had their first hit in 1962. Lennon and McCartney wrote most of the songs on albums such as ''[[Abbey Road]]''.

[[Category:English rock music groups]]
[[Category:Parlophone artists]]
[[Category:Musical quartets]]
[[Category:Grammy Award winners]]

[[ja:ビートルズ]]
[[ru:The Beatles]]
[[sw:The Beatles]]</text>
    </revision>
  </page>
  <page>
    <title>Wangari Maathai</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>10113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Wangari Maathai
| birth_date = 1 April 1940
| birth_place = Nyeri District, [[Kenya]]
| occupation = Environmentalist
| known_for = Green Belt Movement
}}
'''Wangari Maathai''' (1940–2011) was a Kenyan environmentalist who organised women to plant trees. She taught at the [[University of Nairobi]] and won the [[Nobel Prize|Nobel Peace Prize]] in 2004. Maathai died in [[Nairobi]].

[[Category:1940 births]]
[[Category:Nobel Peace Prize laureates]]
[[Category:Kikuyu people]]

[[de:Wangari Maathai]]
[[sw:Wangari Maathai]]</text>
    </revision>
  </page>
  <page>
    <title>Jules Verne</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>10114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Jules Verne
| birth_date = 8 February 1828
| birth_place = Nantes, France
| occupation = Novelist
| notableworks = ''[[Around the World in Eighty Days]]''
}}
'''Jules Verne''' (1828–1905) wrote adventure [[novel]]s that helped to shape [[science fiction]]. Verne studied law in [[Paris]] before turning to literature. His books include ''[[Around the World in Eighty Days]]''.

[[Category:1828 births]]
[[Category:1905 deaths]]
[[Category:19th-century French novelists]]
[[Category:University of Paris alumni]]

[[fr:Jules Verne]]</text>
    </revision>
  </page>
  <page>
    <title>1998 FIFA World Cup</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>10115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox international football competition
| name = 1998 FIFA World Cup
| country = [[France]]
| num_teams = 32
| champion = France
}}
The '''1998 FIFA World Cup''' was the sixteenth [[FIFA World Cup|World Cup]]. The hosts beat Brazil 3–0 in the final, with two headers from [[Zinedine Zidane|Zidane]].

[[Category:FIFA World Cup tournaments]]
[[Category:1998 in association football]]
[[Category:International sports competitions]]</text>
    </revision>
  </page>
  <page>
    <title>Eurovision Song Contest</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>10116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Eurovision Song Contest''' is a yearly televised competition, first held in [[Switzerland]] in 1956. Its winners include [[ABBA]].

[[Category:Recurring events established in 1956]]
[[Category:Song contests]]</text>
    </revision>
  </page>
  <page>
    <title>Werner von Siemens</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>10117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Werner von Siemens''' (1816–1892) was a German inventor and industrialist. In 1847 he co-founded a telegraph workshop in [[Berlin]], which grew into [[Siemens]].

[[Category:1816 births]]
[[Category:19th-century German inventors]]
[[Category:German company founders]]

[[de:Werner von Siemens]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Operas by composer</title>
    <ns>14</ns>
    <id>118</id>
    <revision>
      <id>10118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Writers by nationality</title>
    <ns>14</ns>
    <id>119</id>
    <revision>
      <id>10119</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]
[[Category:Writers]]</text>
    </revision>
  </page>
  <page>
    <title>Mercedes-Benz Group</title>
    <ns>0</ns>
    <id>120</id>
    <revision>
      <id>10120</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Mercedes-Benz Group
| industry = Automotive
| founded = 1926
| hq_location = [[Stuttgart]]
}}
The '''Mercedes-Benz Group''', formerly '''Daimler''', makes cars and vans and is based in [[Stuttgart]]. It descends from the firms of [[Carl Benz]] and Gottlieb Daimler.

[[Category:Companies listed on the Frankfurt Stock Exchange]]
[[Category:Multinational companies]]

[[de:Mercedes-Benz Group]]</text>
    </revision>
  </page>
  <page>
    <title>California</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>10121</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox U.S. state
| name = California
| seat = Sacramento
| LargestCity = Los Angeles
| AdmittanceDate = September 9, 1850
}}
'''California''' is a state on the Pacific coast of the [[United States]]. [[Apple Inc.|Apple]] and many other technology firms began in California.

[[Category:States of the United States]]
[[Category:States and territories established in 1850]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1749 births</title>
    <ns>14</ns>
    <id>122</id>
    <revision>
      <id>10122</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1740s births]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia</title>
    <ns>0</ns>
    <id>123</id>
    <revision>
      <id>10123</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Georgia''' usually refers to:
* [[Georgia (country)]], in the Caucasus
* [[Georgia (U.S. state)]]

{{disambiguation}}

[[fr:Géorgie]]
[[sw:Georgia (maana)]]</text>
    </revision>
  </page>
  <page>
    <title>Category:United Nations specialized agencies</title>
    <ns>14</ns>
    <id>124</id>
    <revision>
      <id>10124</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies based in Nairobi</title>
    <ns>14</ns>
    <id>125</id>
    <revision>
      <id>10125</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies of Kenya by city]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Presidents of France</title>
    <ns>14</ns>
    <id>126</id>
    <revision>
      <id>10126</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Heads of state of France]]</text>
    </revision>
  </page>
  <page>
    <title>Marseille</title>
    <ns>0</ns>
    <id>127</id>
    <revision>
      <id>10127</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox French commune
| name = Marseille
| commune status = Prefecture
| region = Provence-Alpes-Côte d'Azur
| INSEE = 13055
}}
'''Marseille''' is a Mediterranean port in southern [[France]], founded by Greeks around 600 BC. Marseille is the home of [[Olympique de Marseille]] and the birthplace of [[Zinedine Zidane]].

[[Category:Cities in France]]
[[Category:Prefectures in France]]
[[Category:Mediterranean port cities and towns in France]]

[[fr:Marseille]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Ethnic groups by country</title>
    <ns>14</ns>
    <id>128</id>
    <revision>
      <id>10128</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Category:People by religion</title>
    <ns>14</ns>
    <id>129</id>
    <revision>
      <id>10129</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Pop music groups</title>
    <ns>14</ns>
    <id>130</id>
    <revision>
      <id>10130</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Musical groups by genre]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Electronic music groups</title>
    <ns>14</ns>
    <id>131</id>
    <revision>
      <id>10131</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Musical groups by genre]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Paintings by artist</title>
    <ns>14</ns>
    <id>132</id>
    <revision>
      <id>10132</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Vienna</title>
    <ns>0</ns>
    <id>133</id>
    <revision>
      <id>10133</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Vienna
| settlement_type = Capital city
| subdivision_name = [[Austria]]
| timezone = CET
}}
'''Vienna''' is the capital of [[Austria]], on the [[Danube]]. Both [[Wolfgang Amadeus Mozart|Mozart]] and [[Ludwig van Beethoven|Beethoven]] lived and died in Vienna.

[[Category:Capitals in Europe]]
[[Category:Populated places on the Danube]]

[[de:Wien]]</text>
    </revision>
  </page>
  <page>
    <title>Bonn</title>
    <ns>0</ns>
    <id>134</id>
    <revision>
      <id>10134</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Bonn
| settlement_type = Federal city
| subdivision_name = [[Germany]]
| timezone = CET
| subdivision_name1 = North Rhine-Westphalia
}}
'''Bonn''' is a city on the [[Rhine]] that was the capital of West Germany from 1949 to 1990. [[Ludwig van Beethoven]] was born in Bonn.

[[Category:Former national capitals]]
[[Category:Populated places on the Rhine]]

[[de:Bonn]]</text>
    </revision>
  </page>
  <page>
    <title>Guitar</title>
    <ns>0</ns>
    <id>135</id>
    <revision>
      <id>10135</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''guitar''' is a plucked instrument, usually with six strings. The electric guitar is the mainstay of [[rock music]].

[[Category:Musical instruments]]
[[Category:String instruments]]</text>
    </revision>
  </page>
  <page>
    <title>Abbey Road</title>
    <ns>0</ns>
    <id>136</id>
    <revision>
      <id>10136</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox album
| name = Abbey Road
| artist = [[The Beatles]]
| released = 26 September [[1969]]
| label = Apple
| genre = [[Rock music|Rock]]
}}
'''''Abbey Road''''' is a studio album by [[the Beatles]]. Its cover shows the band on a zebra crossing in [[London]].

[[Category:1969 albums]]
[[Category:The Beatles albums]]
[[Category:Grammy Hall of Fame Award recipients]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies of Kenya</title>
    <ns>14</ns>
    <id>137</id>
    <revision>
      <id>10137</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Kenya</title>
    <ns>14</ns>
    <id>138</id>
    <revision>
      <id>10138</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places in Kenya]]
[[Category:Cities by country]]</text>
    </revision>
  </page>
  <page>
    <title>WWII</title>
    <ns>0</ns>
    <id>139</id>
    <redirect title="World War II" />
    <revision>
      <id>10139</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World War II]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Deaths from disease</title>
    <ns>14</ns>
    <id>140</id>
    <revision>
      <id>10140</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by cause of death]]</text>
    </revision>
  </page>
  <page>
    <title>Bell Labs</title>
    <ns>0</ns>
    <id>141</id>
    <revision>
      <id>10141</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Bell Labs''' is an industrial laboratory in New Jersey, owned by [[Nokia]] since 2016. The transistor, [[Unix]] and [[C++]] were all invented there.

[[Category:Research institutes in New Jersey]]
[[Category:Computer science institutes]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Political parties in Tanzania</title>
    <ns>14</ns>
    <id>142</id>
    <revision>
      <id>10142</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Political parties by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1920s births</title>
    <ns>14</ns>
    <id>143</id>
    <revision>
      <id>10143</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Armstrong (surname)</title>
    <ns>0</ns>
    <id>144</id>
    <revision>
      <id>10144</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Armstrong''' is a surname from the Scottish borders.
* [[Louis Armstrong]] (1901–1971), [[jazz]] trumpeter
* [[Neil Armstrong]] (1930–2012), astronaut

{{surname}}

[[Category:English-language surnames]]</text>
    </revision>
  </page>
  <page>
    <title>Microsoft</title>
    <ns>0</ns>
    <id>145</id>
    <revision>
      <id>10145</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Microsoft
| industry = Software
| founded = 1975
| hq_location = Redmond, Washington
| founder = [[Bill Gates]], Paul Allen
| products = [[Microsoft Windows|Windows]]
}}
'''Microsoft Corporation''' is an American technology company founded by [[Bill Gates]] and Paul Allen. Microsoft supplied the [[operating system]] for the [[IBM]] PC and went on to make [[Microsoft Windows|Windows]].

[[Category:Software companies of the United States]]
[[Category:Companies listed on the Nasdaq]]
[[Category:Multinational companies]]

[[ru:Microsoft]]
[[sw:Microsoft]]</text>
    </revision>
  </page>
  <page>
    <title>African National Congress</title>
    <ns>0</ns>
    <id>146</id>
    <revision>
      <id>10146</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox political party
| name = African National Congress
| founded = 1912
| headquarters = Johannesburg
| ideology = African nationalism
| country = [[South Africa]]
}}
The '''African National Congress''' ('''ANC''') is a [[political party]] in [[South Africa]]. Banned from 1960 to 1990, the ANC took office under [[Nelson Mandela]] in 1994.

[[Category:Political parties in South Africa]]
[[Category:National liberation movements]]

[[sw:African National Congress]]</text>
    </revision>
  </page>
  <page>
    <title>Kenya</title>
    <ns>0</ns>
    <id>147</id>
    <revision>
      <id>10147</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Kenya
| capital = [[Nairobi]]
| official_languages = [[Swahili language|Swahili]], [[English language|English]]
| currency = [[Kenyan shilling]]
| calling_code = +254
}}
'''Kenya''' is a country in East Africa, between [[Lake Victoria]] and the Indian Ocean. Kenya gained independence from the [[United Kingdom]] in 1963 under [[Jomo Kenyatta]]. It exports [[tea]] and [[coffee]].

[[Category:Countries in Africa]]
[[Category:Member states of the United Nations]]
[[Category:Swahili-speaking countries and territories]]
[[Category:Former British colonies]]

[[ru:Кения]]
[[sw:Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Motor vehicle manufacturers by country</title>
    <ns>14</ns>
    <id>148</id>
    <revision>
      <id>10148</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]
[[Category:Automotive companies]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1670s births</title>
    <ns>14</ns>
    <id>149</id>
    <revision>
      <id>10149</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:17th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Apple Inc.</title>
    <ns>0</ns>
    <id>150</id>
    <revision>
      <id>10150</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Distinguish|Apple}}
{{Infobox company
| name = Apple Inc.
| industry = Consumer electronics
| founded = 1976
| hq_location = Cupertino, [[California]]
| founder = [[Steve Jobs]], Steve Wozniak, Ronald Wayne
| products = [[iPhone]]
}}
'''Apple Inc.''' designs [[computer]]s and phones in Cupertino, [[California]]. Under [[Steve Jobs]], Apple launched the Macintosh in [[1984]] and the [[iPhone]] in 2007.

[[Category:Companies listed on the Nasdaq]]
[[Category:Multinational companies]]
[[Category:American brands]]

[[ru:Apple]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Capitals by continent</title>
    <ns>14</ns>
    <id>151</id>
    <revision>
      <id>10151</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>IBM</title>
    <ns>0</ns>
    <id>152</id>
    <revision>
      <id>10152</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = IBM
| industry = Information technology
| founded = 1911
| hq_location = Armonk, New York
}}
'''International Business Machines''' ('''IBM''') is an American company that long dominated the market for mainframe [[computer]]s. A machine built by IBM beat the world [[chess]] champion in 1997.

[[Category:Software companies of the United States]]
[[Category:Multinational companies]]
[[Category:American brands]]

[[ru:IBM]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1800s births</title>
    <ns>14</ns>
    <id>153</id>
    <revision>
      <id>10153</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Kenya</title>
    <ns>14</ns>
    <id>154</id>
    <revision>
      <id>10154</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries in Africa]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Organizations by year of establishment</title>
    <ns>14</ns>
    <id>155</id>
    <revision>
      <id>10155</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>UNESCO</title>
    <ns>0</ns>
    <id>156</id>
    <revision>
      <id>10156</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = UNESCO
| abbreviation = UNESCO
| formation = 1945
| headquarters = [[Paris]]
| type = Specialized agency
}}
'''UNESCO''' is the agency of the [[United Nations]] for education, science and culture. From [[Paris]] it keeps the list of World Heritage Sites.

[[Category:United Nations specialized agencies]]
[[Category:Organizations based in Paris]]
[[Category:Organizations established in 1945]]

[[fr:Organisation des Nations unies pour l'éducation, la science et la culture]]
[[sw:UNESCO]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1620s births</title>
    <ns>14</ns>
    <id>157</id>
    <revision>
      <id>10157</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:17th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers by country</title>
    <ns>14</ns>
    <id>158</id>
    <revision>
      <id>10158</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Lutherans</title>
    <ns>14</ns>
    <id>159</id>
    <revision>
      <id>10159</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Christians]]</text>
    </revision>
  </page>
  <page>
    <title>Pasteur Institute</title>
    <ns>0</ns>
    <id>160</id>
    <revision>
      <id>10160</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Pasteur Institute''' is a private foundation in [[Paris]] that studies microbes and [[vaccine]]s. [[Louis Pasteur]] set it up in 1887.

[[Category:Medical research institutes in France]]
[[Category:Organizations based in Paris]]

[[fr:Institut Pasteur]]</text>
    </revision>
  </page>
  <page>
    <title>Gustave Eiffel</title>
    <ns>0</ns>
    <id>161</id>
    <revision>
      <id>10161</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Gustave Eiffel
| birth_date = 15 December 1832
| birth_place = Dijon, [[France]]
| occupation = Civil engineer
| known_for = [[Eiffel Tower]]
}}
'''Gustave Eiffel''' (1832–1923) was a French engineer and builder of iron [[bridge]]s. His company put up the [[Eiffel Tower]] in [[Paris]]. In later life Eiffel studied aerodynamics.

[[Category:1832 births]]
[[Category:French civil engineers]]
[[Category:Officers of the Legion of Honour]]

[[fr:Gustave Eiffel]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1799 births</title>
    <ns>14</ns>
    <id>162</id>
    <revision>
      <id>10162</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1790s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities and colleges in Germany by state</title>
    <ns>14</ns>
    <id>163</id>
    <revision>
      <id>10163</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Universities and colleges in Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Allianz Arena</title>
    <ns>0</ns>
    <id>164</id>
    <revision>
      <id>10164</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox venue
| name = Allianz Arena
| location = [[Munich]]
| opened = 2005
| tenants = [[FC Bayern Munich]]
| architect = Herzog &amp; de Meuron
}}
The '''Allianz Arena''' is a football stadium in the north of [[Munich]]. [[FC Bayern Munich|Bayern]] have played there since it opened in 2005.

[[Category:Football venues in Germany]]
[[Category:Sports venues completed in 2005]]

[[de:Allianz Arena]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in the East of England</title>
    <ns>14</ns>
    <id>165</id>
    <revision>
      <id>10165</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in England]]</text>
    </revision>
  </page>
  <page>
    <title>Parkinson's disease</title>
    <ns>0</ns>
    <id>166</id>
    <revision>
      <id>10166</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox medical condition
| name = Parkinson's disease
| field = Neurology
| symptoms = Tremor, stiffness
| causes = Mostly unknown
}}
'''Parkinson's disease''' is a slowly worsening disorder of the brain that affects movement. James Parkinson, a surgeon in [[London]], described it in 1817.

[[Category:Neurological disorders]]
[[Category:Aging-associated diseases]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1828 births</title>
    <ns>14</ns>
    <id>167</id>
    <revision>
      <id>10167</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1820s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in North West England</title>
    <ns>14</ns>
    <id>168</id>
    <revision>
      <id>10168</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in England]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Austrian classical composers</title>
    <ns>14</ns>
    <id>169</id>
    <revision>
      <id>10169</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Classical composers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1949 novels</title>
    <ns>14</ns>
    <id>170</id>
    <revision>
      <id>10170</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Novels by year]]</text>
    </revision>
  </page>
  <page>
    <title>Fyodor Dostoevsky</title>
    <ns>0</ns>
    <id>171</id>
    <revision>
      <id>10171</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Fyodor Dostoevsky
| birth_date = 11 November 1821
| birth_place = [[Moscow]]
| occupation = Novelist
| notableworks = ''[[Crime and Punishment]]''
}}
'''Fyodor Dostoevsky''' (1821–1881) was a Russian novelist. After four years of penal labour in Siberia and further years in the army, Dostoevsky returned to [[Saint Petersburg]], the setting of his ''[[Crime and Punishment]]''. He revered [[Alexander Pushkin|Pushkin]].

[[Category:1821 births]]
[[Category:Writers from Moscow]]
[[Category:Burials at Tikhvin Cemetery]]
[[Category:Corresponding members of the Saint Petersburg Academy of Sciences]]

[[ru:Достоевский, Фёдор Михайлович]]</text>
    </revision>
  </page>
  <page>
    <title>Moscow State University</title>
    <ns>0</ns>
    <id>172</id>
    <revision>
      <id>10172</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university
| name = Moscow State University
| established = 1755
| type = Public
| city = [[Moscow]]
| country = [[Russia]]
}}
'''Moscow State University''' was founded in 1755 at the urging of Mikhail Lomonosov. Its main building towers over the Sparrow Hills in [[Moscow]].

[[Category:Universities in Moscow]]
[[Category:Public universities]]

[[ru:Московский государственный университет]]</text>
    </revision>
  </page>
  <page>
    <title>Aspirin</title>
    <ns>0</ns>
    <id>173</id>
    <revision>
      <id>10173</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox drug
| name = Aspirin
| routes_of_administration = By mouth
| ATC_prefix = N02
| CAS_number = 50-78-2
}}
'''Aspirin''' is a drug that eases pain and fever. The firm Bayer began to sell aspirin in [[Germany]] in 1899.

[[Category:Analgesics]]
[[Category:German inventions]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Populated places in Germany</title>
    <ns>14</ns>
    <id>174</id>
    <revision>
      <id>10174</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Newspapers published in France</title>
    <ns>14</ns>
    <id>175</id>
    <revision>
      <id>10175</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Newspapers by country]]</text>
    </revision>
  </page>
  <page>
    <title>Out of Africa (film)</title>
    <ns>0</ns>
    <id>176</id>
    <revision>
      <id>10176</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox film
| name = Out of Africa
| director = Sydney Pollack
| starring = Meryl Streep, Robert Redford
| released = 1985
| language = English
}}
'''''Out of Africa''''' is a [[film]] about Karen Blixen's years on a [[coffee]] farm near [[Nairobi]]. Most of it was shot in [[Kenya]].

[[Category:English-language films]]
[[Category:Best Picture Academy Award winners]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1883 births</title>
    <ns>14</ns>
    <id>177</id>
    <revision>
      <id>10177</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1880s births]]</text>
    </revision>
  </page>
  <page>
    <title>Linus Torvalds</title>
    <ns>0</ns>
    <id>178</id>
    <revision>
      <id>10178</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Linus Torvalds
| birth_date = 28 December 1969
| birth_place = [[Helsinki]]
| occupation = Software engineer
| known_for = [[Linux]], [[Git]]
}}
'''Linus Torvalds''' (born 1969) is a Finnish and American programmer. As a student in [[Helsinki]] he began the [[Linux]] kernel, and in 2005 Torvalds wrote [[Git]].

[[Category:1969 births]]
[[Category:Living people]]
[[Category:Free software programmers]]

[[ru:Торвальдс, Линус]]</text>
    </revision>
  </page>
  <page>
    <title>WWW</title>
    <ns>0</ns>
    <id>179</id>
    <redirect title="World Wide Web" />
    <revision>
      <id>10179</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World Wide Web]]</text>
    </revision>
  </page>
  <page>
    <title>Neil Armstrong</title>
    <ns>0</ns>
    <id>180</id>
    <revision>
      <id>10180</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox astronaut
| name = Neil Armstrong
| birth_date = August 5, 1930
| type = [[NASA]] astronaut
| mission = Gemini 8, [[Apollo 11]]
}}
'''Neil Armstrong''' (1930–2012) was an American astronaut and the first person to walk on the [[Moon]]. Armstrong commanded [[Apollo 11]] and left [[NASA]] in 1971.

[[Category:1930 births]]
[[Category:American aerospace engineers]]
[[Category:Presidential Medal of Freedom recipients]]

[[ru:Армстронг, Нил]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Births by century</title>
    <ns>14</ns>
    <id>181</id>
    <revision>
      <id>10181</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>ETH Zurich</title>
    <ns>0</ns>
    <id>182</id>
    <revision>
      <id>10182</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university
| name = ETH Zurich
| established = 1855
| type = Public
| city = Zurich
| country = [[Switzerland]]
}}
'''ETH Zurich''' is a federal technical [[university]] in [[Switzerland]]. [[Albert Einstein|Einstein]] graduated there in 1900 and returned as a professor in 1912.

[[Category:Universities in Switzerland]]
[[Category:Public universities]]

[[de:ETH Zürich]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Lakes by country</title>
    <ns>14</ns>
    <id>183</id>
    <revision>
      <id>10183</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Édith Piaf</title>
    <ns>0</ns>
    <id>184</id>
    <revision>
      <id>10184</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = Édith Piaf
| birth_date = 19 December 1915
| birth_place = [[Paris]]
| genre = Chanson
| years_active = 1935–1963
}}
'''Édith Piaf''' (1915–1963) was a French singer, best known for "[[La Vie en rose]]". Piaf began by singing in the streets of [[Paris]].

[[Category:1915 births]]
[[Category:French women singers]]
[[Category:Deaths from cancer in France]]
[[Category:French Roman Catholics]]

[[fr:Édith Piaf]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1946 births</title>
    <ns>14</ns>
    <id>185</id>
    <revision>
      <id>10185</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1940s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Populated places by country</title>
    <ns>14</ns>
    <id>186</id>
    <revision>
      <id>10186</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Brazil</title>
    <ns>0</ns>
    <id>187</id>
    <revision>
      <id>10187</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Brazil
| capital = Brasília
| official_languages = Portuguese
| currency = Real
| calling_code = +55
}}
'''Brazil''' is the largest country in South America. Brazil grows more [[coffee]] than any other country, and its team has won the [[FIFA World Cup]] in 1958, 1962, 1970, 1994 and 2002.

[[Category:Countries in South America]]
[[Category:Member states of the United Nations]]
[[Category:Federal republics]]

[[fr:Brésil]]
[[sw:Brazil]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Nobel laureates in Literature</title>
    <ns>14</ns>
    <id>188</id>
    <revision>
      <id>10188</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Freddie Mercury</title>
    <ns>0</ns>
    <id>189</id>
    <revision>
      <id>10189</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = Freddie Mercury
| birth_date = 5 September 1946
| birth_place = [[Zanzibar]]
| genre = [[Rock music|Rock]]
| years_active = 1969–1991
}}
'''Freddie Mercury''' (born '''Farrokh Bulsara'''; 1946–1991) was the lead singer of [[Queen (band)|Queen]]. Born in [[Zanzibar]], he moved to England in 1964. Mercury wrote "[[Bohemian Rhapsody]]".

[[Category:1946 births]]
[[Category:English rock singers]]
[[Category:Queen (band) members]]

[[de:Freddie Mercury]]
[[sw:Freddie Mercury]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1740s births</title>
    <ns>14</ns>
    <id>190</id>
    <revision>
      <id>10190</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:18th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1955 births</title>
    <ns>14</ns>
    <id>191</id>
    <revision>
      <id>10191</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1950s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers of Russia</title>
    <ns>14</ns>
    <id>192</id>
    <revision>
      <id>10192</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Rivers by country]]</text>
    </revision>
  </page>
  <page>
    <title>UN</title>
    <ns>0</ns>
    <id>193</id>
    <redirect title="United Nations" />
    <revision>
      <id>10193</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations]]</text>
    </revision>
  </page>
  <page>
    <title>Paris (disambiguation)</title>
    <ns>0</ns>
    <id>194</id>
    <revision>
      <id>10194</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''[[Paris]]''' is the capital of France.

'''Paris''' may also refer to:
* [[Paris, Texas]], a city in the United States
* [[Paris, Texas (film)|''Paris, Texas'' (film)]], 1984
* [[Paris (mythology)]], a prince of Troy
* [[University of Paris]]

{{disambiguation|geo}}</text>
    </revision>
  </page>
  <page>
    <title>Category:Philosophers</title>
    <ns>14</ns>
    <id>195</id>
    <revision>
      <id>10195</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by occupation]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1809 births</title>
    <ns>14</ns>
    <id>196</id>
    <revision>
      <id>10196</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1800s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Novels by year</title>
    <ns>14</ns>
    <id>197</id>
    <revision>
      <id>10197</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Coffee</title>
    <ns>0</ns>
    <id>198</id>
    <revision>
      <id>10198</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Coffee''' is a drink brewed from roasted seeds. [[Brazil]] is the largest grower of coffee.

[[Category:Hot drinks]]
[[Category:Crops]]

[[fr:Café]]
[[sw:Kahawa]]</text>
    </revision>
  </page>
  <page>
    <title>Nairobi</title>
    <ns>0</ns>
    <id>199</id>
    <revision>
      <id>10199</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Kenya}}
{{Infobox settlement
| name = Nairobi
| settlement_type = Capital city
| subdivision_name = [[Kenya]]
| timezone = EAT
| subdivision_name1 = Nairobi County
}}
'''Nairobi''' is the capital and largest city of [[Kenya]]. It began in 1899 as a depot on the railway from [[Mombasa]], at a height of about {{convert|1700|m|ft}}.

== Economy ==
[[Safaricom]] and [[Kenya Airways]] are based in Nairobi. The city also hosts the environment programme of the [[United Nations]].

[[Category:Capitals in Africa]]
[[Category:Cities in Kenya]]
[[Category:Populated places established in 1899]]

[[es:Nairobi]]
[[fr:Nairobi]]
[[ja:ナイロビ]]
[[sw:Nairobi]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1862 French novels</title>
    <ns>14</ns>
    <id>200</id>
    <revision>
      <id>10200</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1862 novels]]</text>
    </revision>
  </page>
  <page>
    <title>Chess</title>
    <ns>0</ns>
    <id>201</id>
    <revision>
      <id>10201</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox game
| name = Chess
| players = 2
| genre = Board game
| skills = Strategy, tactics
}}
'''Chess''' is a board game for two, played on 64 squares. Players from the [[Soviet Union]] dominated chess for decades.

[[Category:Traditional board games]]
[[Category:Individual sports]]

[[de:Schach]]</text>
    </revision>
  </page>
  <page>
    <title>Berlin</title>
    <ns>0</ns>
    <id>202</id>
    <revision>
      <id>10202</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Berlin
| settlement_type = Capital city and state
| subdivision_name = [[Germany]]
| timezone = CET
}}
'''Berlin''' is the capital of [[Germany]] and the seat of the [[Bundestag]]. A wall divided Berlin from 1961 to 1989, during the [[Cold War]]. Its best-known monument is the [[Brandenburg Gate]].

[[Category:Capitals in Europe]]
[[Category:States of Germany]]
[[Category:Host cities of the Summer Olympic Games]]

[[de:Berlin]]
[[sw:Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1858 births</title>
    <ns>14</ns>
    <id>203</id>
    <revision>
      <id>10203</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1850s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies of Germany</title>
    <ns>14</ns>
    <id>204</id>
    <revision>
      <id>10204</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies by country]]</text>
    </revision>
  </page>
  <page>
    <title>Humboldt University of Berlin</title>
    <ns>0</ns>
    <id>205</id>
    <revision>
      <id>10205</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university
| name = Humboldt University of Berlin
| established = 1810
| type = Public
| city = [[Berlin]]
| country = [[Germany]]
}}
The '''Humboldt University of Berlin''' opened in 1810 on a plan by Wilhelm von Humboldt. [[Max Planck]] and [[Albert Einstein]] lectured there.

[[Category:Universities and colleges in Berlin]]
[[Category:Public universities]]

[[de:Humboldt-Universität zu Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>Arthur Conan Doyle</title>
    <ns>0</ns>
    <id>206</id>
    <revision>
      <id>10206</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Arthur Conan Doyle
| birth_date = 22 May 1859
| birth_place = Edinburgh
| occupation = Writer, physician
}}
Sir '''Arthur Conan Doyle''' (1859–1930) was a British doctor who created [[Sherlock Holmes]]. Doyle killed the detective off in 1893 but used him again in ''[[The Hound of the Baskervilles]]''.

[[Category:1859 births]]
[[Category:Scottish mystery writers]]
[[Category:Knights Bachelor]]
[[Category:Alumni of the University of Edinburgh]]</text>
    </revision>
  </page>
  <page>
    <title>Louis Pasteur</title>
    <ns>0</ns>
    <id>207</id>
    <revision>
      <id>10207</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Louis Pasteur
| birth_date = 27 December 1822
| birth_place = Dole, France
| fields = [[Chemistry]], microbiology
| known_for = Rabies vaccine
}}
'''Louis Pasteur''' (1822–1895) was a French chemist who developed a [[vaccine]] against rabies. He founded the [[Pasteur Institute]] in [[Paris]], where he is buried.

[[Category:1822 births]]
[[Category:French chemists]]
[[Category:Members of the Académie Française]]
[[Category:Members of the French Academy of Sciences]]

[[fr:Louis Pasteur]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Motor vehicle manufacturers of France</title>
    <ns>14</ns>
    <id>208</id>
    <revision>
      <id>10208</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Motor vehicle manufacturers by country]]</text>
    </revision>
  </page>
  <page>
    <title>Carl Benz</title>
    <ns>0</ns>
    <id>209</id>
    <revision>
      <id>10209</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Carl Benz
| birth_date = 25 November 1844
| birth_place = Mühlburg, Baden
| occupation = Engineer
| known_for = Benz Patent-Motorwagen
}}
'''Carl Benz''' (1844–1929) was a German engineer who patented a petrol-driven [[car]] in 1886. His firm merged with Daimler's in 1926 to form what is now the [[Mercedes-Benz Group]].

[[Category:1844 births]]
[[Category:19th-century German inventors]]
[[Category:German company founders]]

[[de:Carl Benz]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1844 births</title>
    <ns>14</ns>
    <id>210</id>
    <revision>
      <id>10210</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1840s births]]</text>
    </revision>
  </page>
  <page>
    <title>Helsinki</title>
    <ns>0</ns>
    <id>211</id>
    <revision>
      <id>10211</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Helsinki
| settlement_type = Capital city
| subdivision_name = Finland
| timezone = EET
}}
'''Helsinki''' has been the capital of Finland since 1812. A Baltic port, Helsinki staged the [[Olympic Games]] of 1952.

[[Category:Capitals in Europe]]
[[Category:Port cities and towns of the Baltic Sea]]

[[ru:Хельсинки]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1879 births</title>
    <ns>14</ns>
    <id>212</id>
    <revision>
      <id>10212</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1870s births]]</text>
    </revision>
  </page>
  <page>
    <title>Novel</title>
    <ns>0</ns>
    <id>213</id>
    <revision>
      <id>10213</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''novel''' is a long story in prose. ''[[War and Peace]]'' is a famously long novel.

[[Category:Literary genres]]
[[Category:Fiction forms]]

[[fr:Roman (littérature)]]</text>
    </revision>
  </page>
  <page>
    <title>Category:19th-century births</title>
    <ns>14</ns>
    <id>214</id>
    <revision>
      <id>10214</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Births by century]]</text>
    </revision>
  </page>
  <page>
    <title>Médecins Sans Frontières</title>
    <ns>0</ns>
    <id>215</id>
    <revision>
      <id>10215</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = Médecins Sans Frontières
| abbreviation = MSF
| formation = 1971
| headquarters = [[Geneva]]
| type = Charity
}}
'''Médecins Sans Frontières''', or '''Doctors Without Borders''', is a charity that sends medical staff to wars and epidemics. Founded in [[Paris]] in 1971, it won the [[Nobel Prize|Nobel Peace Prize]] in 1999.

[[Category:Organizations awarded Nobel Peace Prizes]]
[[Category:Organisations based in Geneva]]

[[fr:Médecins sans frontières]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in Madrid</title>
    <ns>14</ns>
    <id>216</id>
    <revision>
      <id>10216</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Football clubs in the Community of Madrid]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1860s births</title>
    <ns>14</ns>
    <id>217</id>
    <revision>
      <id>10217</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1913 births</title>
    <ns>14</ns>
    <id>218</id>
    <revision>
      <id>10218</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1910s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1859 books</title>
    <ns>14</ns>
    <id>219</id>
    <revision>
      <id>10219</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Books by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Number theory</title>
    <ns>14</ns>
    <id>220</id>
    <revision>
      <id>10220</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Formal sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French writers</title>
    <ns>14</ns>
    <id>221</id>
    <revision>
      <id>10221</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Writers by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:France</title>
    <ns>14</ns>
    <id>222</id>
    <revision>
      <id>10222</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Computer science</title>
    <ns>0</ns>
    <id>223</id>
    <revision>
      <id>10223</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Computer science''' is the study of computation and [[algorithm]]s. [[Alan Turing]] laid part of its foundations in 1936.

[[Category:Formal sciences]]
[[Category:Computing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1930s births</title>
    <ns>14</ns>
    <id>224</id>
    <revision>
      <id>10224</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mathematicians</title>
    <ns>14</ns>
    <id>225</id>
    <revision>
      <id>10225</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Emperors of the French</title>
    <ns>14</ns>
    <id>226</id>
    <revision>
      <id>10226</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Heads of state of France]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Composers for piano</title>
    <ns>14</ns>
    <id>227</id>
    <revision>
      <id>10227</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Composers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Prefectures in France</title>
    <ns>14</ns>
    <id>228</id>
    <revision>
      <id>10228</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places in France]]</text>
    </revision>
  </page>
  <page>
    <title>Hamburg</title>
    <ns>0</ns>
    <id>229</id>
    <revision>
      <id>10229</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Hamburg
| settlement_type = City and state
| subdivision_name = [[Germany]]
| timezone = CET
}}
'''Hamburg''' is a port on the Elbe and the second-largest city in [[Germany]]. [[The Beatles]] played in the clubs of Hamburg from 1960 to 1962.

[[Category:States of Germany]]
[[Category:German state capitals]]
[[Category:Members of the Hanseatic League]]

[[de:Hamburg]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers of France</title>
    <ns>14</ns>
    <id>230</id>
    <revision>
      <id>10230</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Rivers by country]]</text>
    </revision>
  </page>
  <page>
    <title>FIFA World Cup</title>
    <ns>0</ns>
    <id>231</id>
    <revision>
      <id>10231</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football tournament
| name = FIFA World Cup
| organiser = [[FIFA]]
| founded = 1930
| region = International
}}
The '''FIFA World Cup''' is a [[association football|football]] tournament for men's national teams, held every four years. Uruguay staged and won the first in 1930.

[[Category:Recurring sporting events established in 1930]]
[[Category:Quadrennial sporting events]]
[[Category:International sports competitions]]

[[sw:Kombe la Dunia la FIFA]]</text>
    </revision>
  </page>
  <page>
    <title>La Gioconda</title>
    <ns>0</ns>
    <id>232</id>
    <redirect title="Mona Lisa" />
    <revision>
      <id>10232</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mona Lisa]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1802 births</title>
    <ns>14</ns>
    <id>233</id>
    <revision>
      <id>10233</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1800s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1833 births</title>
    <ns>14</ns>
    <id>234</id>
    <revision>
      <id>10234</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1830s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:18th-century births</title>
    <ns>14</ns>
    <id>235</id>
    <revision>
      <id>10235</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Births by century]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Writers</title>
    <ns>14</ns>
    <id>236</id>
    <revision>
      <id>10236</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by occupation]]</text>
    </revision>
  </page>
  <page>
    <title>Ugali</title>
    <ns>0</ns>
    <id>237</id>
    <revision>
      <id>10237</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox food
| name = Ugali
| type = Porridge
| region = East Africa
| main_ingredient = Maize flour
}}
'''Ugali''' is a stiff maize porridge. People in [[Kenya]] and [[Tanzania]] eat ugali with greens or meat.

[[Category:Kenyan cuisine]]
[[Category:Staple foods]]

[[sw:Ugali]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English rock singers</title>
    <ns>14</ns>
    <id>238</id>
    <revision>
      <id>10238</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Singers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Software by year</title>
    <ns>14</ns>
    <id>239</id>
    <revision>
      <id>10239</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>The Stranger (Camus novel)</title>
    <ns>0</ns>
    <id>240</id>
    <revision>
      <id>10240</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = The Stranger
| author = [[Albert Camus]]
| language = French
| genre = Philosophical novel
| pub_date = 1942
}}
'''''The Stranger''''' is the first published [[novel]] of [[Albert Camus]]. Its narrator, Meursault, kills a man on a beach near Algiers.

[[Category:1942 French novels]]
[[Category:French novels adapted into films]]

[[fr:L'Étranger]]</text>
    </revision>
  </page>
  <page>
    <title>Malaria</title>
    <ns>0</ns>
    <id>241</id>
    <revision>
      <id>10241</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox medical condition
| name = Malaria
| field = Infectious disease
| symptoms = Fever, chills
| causes = ''Plasmodium'' parasites
}}
'''Malaria''' is a disease spread by mosquitoes. According to the [[World Health Organization]], most deaths from malaria are in Africa.

[[Category:Infectious diseases]]
[[Category:Tropical diseases]]

[[fr:Paludisme]]
[[sw:Malaria]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English mathematicians</title>
    <ns>14</ns>
    <id>242</id>
    <revision>
      <id>10242</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Mathematicians]]
[[Category:English scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Soviet Union</title>
    <ns>0</ns>
    <id>243</id>
    <revision>
      <id>10243</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Soviet Union
| capital = [[Moscow]]
| official_languages = [[Russian language|Russian]]
| currency = Soviet ruble
| calling_code = +7
}}
The '''Union of Soviet Socialist Republics''' ('''USSR''') was a communist state from 1922 to 1991. It was ruled from [[Moscow]] and was the rival of the [[United States]] in the [[Cold War]].

[[Category:Former countries in Europe]]
[[Category:States and territories established in 1922]]
[[Category:Former republics]]

[[ru:Союз Советских Социалистических Республик]]</text>
    </revision>
  </page>
  <page>
    <title>French Revolution</title>
    <ns>0</ns>
    <id>244</id>
    <revision>
      <id>10244</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''French Revolution''' began in 1789 and overthrew the monarchy of [[France]]. It is usually taken to end with the coup of [[Napoleon]] in 1799.

[[Category:18th-century revolutions]]
[[Category:1789 in France]]

[[fr:Révolution française]]</text>
    </revision>
  </page>
  <page>
    <title>Pierre Curie</title>
    <ns>0</ns>
    <id>245</id>
    <revision>
      <id>10245</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Pierre Curie
| birth_date = 15 May 1859
| birth_place = [[Paris]], France
| fields = [[Physics]]
| known_for = Piezoelectricity
}}
'''Pierre Curie''' (15 May 1859 – 19 April 1906) was a French physicist who taught at the [[University of Paris]]. He shared the 1903 [[Nobel Prize]] in Physics with [[Marie Curie]] and Henri Becquerel. He died in a street accident in [[Paris]].

[[Category:1859 births]]
[[Category:French physicists]]
[[Category:Burials at the Panthéon, Paris]]
[[Category:Members of the French Academy of Sciences]]

[[fr:Pierre Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English naturalists</title>
    <ns>14</ns>
    <id>246</id>
    <revision>
      <id>10246</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:English scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in the United Kingdom</title>
    <ns>14</ns>
    <id>247</id>
    <revision>
      <id>10247</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities by country]]</text>
    </revision>
  </page>
  <page>
    <title>Mombasa</title>
    <ns>0</ns>
    <id>248</id>
    <revision>
      <id>10248</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Mombasa
| settlement_type = City
| subdivision_name = [[Kenya]]
| timezone = EAT
}}
'''Mombasa''' is the chief port of [[Kenya]]. The Portuguese built Fort Jesus there in the 1590s. A railway joins Mombasa to [[Nairobi]].

[[Category:Cities in Kenya]]
[[Category:Port cities in Africa]]

[[sw:Mombasa]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>249</id>
    <revision>
      <id>10249</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|German-born physicist (1879–1955)}}
{{Redirect|Einstein}}
{{Infobox scientist
| name = Albert Einstein
| birth_date = {{birth date|1879|3|14|df=y}}
| birth_place = Ulm, [[Germany]]
| fields = [[Physics]]
| known_for = [[Theory of relativity]]
}}
'''Albert Einstein''' (14 March 1879 – 18 April 1955) was a German-born physicist who developed the [[theory of relativity]]. He studied at [[ETH Zurich]] and worked in [[Berlin]] from 1914.

== Emigration ==
Einstein settled in the [[United States]] in 1933 and never returned to Germany.

{{Persondata
|NAME=Einstein, Albert
|SHORT DESCRIPTION=Physicist
|DATE OF BIRTH=14 March 1879
|PLACE OF BIRTH=Ulm
}}

[[Category:1879 births]]
[[Category:Nobel laureates in Physics]]
[[Category:Foreign members of the Royal Society]]
[[Category:German theoretical physicists]]

[[de:Albert Einstein]]
[[es:Albert Einstein]]
[[fr:Albert Einstein]]
[[ja:アルベルト・アインシュタイン]]
[[sw:Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Le Monde</title>
    <ns>0</ns>
    <id>250</id>
    <revision>
      <id>10250</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox newspaper
| name = Le Monde
| type = Daily newspaper
| founded = 1944
| headquarters = [[Paris]]
| language = French
}}
'''''Le Monde''''' is a French daily [[newspaper]]. Hubert Beuve-Méry founded it in [[Paris]] in 1944, at the wish of [[Charles de Gaulle]].

[[Category:Newspapers published in France]]
[[Category:Daily newspapers]]

[[fr:Le Monde]]</text>
    </revision>
  </page>
  <page>
    <title>UN Secretariat</title>
    <ns>0</ns>
    <id>251</id>
    <redirect title="United Nations" />
    <revision>
      <id>10251</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations#Secretariat]]</text>
    </revision>
  </page>
  <page>
    <title>Russia</title>
    <ns>0</ns>
    <id>252</id>
    <revision>
      <id>10252</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Russia
| capital = [[Moscow]]
| official_languages = [[Russian language|Russian]]
| currency = Ruble
| calling_code = +7
}}
'''Russia''', or the '''Russian Federation''', is the largest country in the world by area. Russia stretches from the Baltic to the Pacific and was part of the [[Soviet Union]] until 1991.

[[Category:Countries in Europe]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]

[[ru:Россия]]</text>
    </revision>
  </page>
  <page>
    <title>Madame Curie</title>
    <ns>0</ns>
    <id>253</id>
    <redirect title="Marie Curie" />
    <revision>
      <id>10253</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>254</id>
    <redirect title="United States" />
    <revision>
      <id>10254</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text>
    </revision>
  </page>
  <page>
    <title>NASA</title>
    <ns>0</ns>
    <id>255</id>
    <revision>
      <id>10255</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox government agency
| name = NASA
| formed = 1958
| jurisdiction = [[United States]]
| headquarters = Washington, D.C.
}}
The '''National Aeronautics and Space Administration''' is the civil space agency of the [[United States]]. NASA sent [[Apollo 11]] to the [[Moon]] and launched the [[Hubble Space Telescope]].

[[Category:Space agencies]]
[[Category:Government agencies established in 1958]]

[[ru:НАСА]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in South America</title>
    <ns>14</ns>
    <id>256</id>
    <revision>
      <id>10256</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Nobel laureates</title>
    <ns>14</ns>
    <id>257</id>
    <revision>
      <id>10257</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Paintings by Leonardo da Vinci</title>
    <ns>14</ns>
    <id>258</id>
    <revision>
      <id>10258</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Paintings by artist]]</text>
    </revision>
  </page>
  <page>
    <title>Franz Kafka</title>
    <ns>0</ns>
    <id>259</id>
    <revision>
      <id>10259</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Franz Kafka
| birth_date = 3 July 1883
| birth_place = [[Prague]]
| occupation = Novelist, insurance officer
| notableworks = ''[[The Metamorphosis]]''
}}
'''Franz Kafka''' (1883–1924) was a writer from [[Prague]] who wrote in [[German language|German]]. Kafka published ''[[The Metamorphosis]]'' in 1915, but his [[novel]]s appeared only after his death near [[Vienna]].

[[Category:1883 births]]
[[Category:Writers from Prague]]
[[Category:20th-century deaths from tuberculosis]]

[[de:Franz Kafka]]</text>
    </revision>
  </page>
  <page>
    <title>Johann Sebastian Bach</title>
    <ns>0</ns>
    <id>260</id>
    <revision>
      <id>10260</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Johann Sebastian Bach
| birth_date = 21 March 1685 (O.S.)
| birth_place = Eisenach
| occupation = Composer, organist
}}
'''Johann Sebastian Bach''' (1685–1750) was a German composer and organist of the Baroque period. From 1723 Bach directed church music in Leipzig. His work was later studied by [[Wolfgang Amadeus Mozart|Mozart]] and [[Ludwig van Beethoven|Beethoven]].

[[Category:1685 births]]
[[Category:German male classical composers]]
[[Category:German Lutherans]]

[[de:Johann Sebastian Bach]]</text>
    </revision>
  </page>
  <page>
    <title>Toyota</title>
    <ns>0</ns>
    <id>261</id>
    <revision>
      <id>10261</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Toyota
| industry = Automotive
| founded = 1937
| hq_location = Toyota City, [[Japan]]
| founder = Kiichiro Toyoda
}}
'''Toyota Motor Corporation''' is a [[car]] maker in [[Japan]]. Toyota grew out of a loom works and introduced the hybrid Prius in 1997.

[[Category:Car manufacturers of Japan]]
[[Category:Multinational companies]]

[[ja:トヨタ自動車]]
[[ru:Toyota]]
[[sw:Toyota]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Learned societies by country</title>
    <ns>14</ns>
    <id>262</id>
    <revision>
      <id>10262</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Battle of Waterloo</title>
    <ns>0</ns>
    <id>263</id>
    <revision>
      <id>10263</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military conflict
| name = Battle of Waterloo
| date = 18 June 1815
| place = Waterloo, near [[Brussels]]
| result = Coalition victory
}}
The '''Battle of Waterloo''' was fought south of [[Brussels]] on 18 June 1815. The armies of Wellington and Blücher defeated [[Napoleon]], who abdicated four days later.

[[Category:Battles involving France]]
[[Category:Conflicts in 1815]]

[[fr:Bataille de Waterloo]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Camus</title>
    <ns>0</ns>
    <id>264</id>
    <revision>
      <id>10264</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Albert Camus
| birth_date = 7 November 1913
| birth_place = Mondovi, French Algeria
| occupation = Novelist, essayist
| notableworks = ''[[The Stranger (Camus novel)|The Stranger]]''
}}
'''Albert Camus''' (1913–1960) was a French writer and philosopher born in Algeria. His novel ''[[The Stranger (Camus novel)|The Stranger]]'' appeared in [[Paris]] in 1942. Camus received the [[Nobel Prize]] in Literature in 1957.

[[Category:1913 births]]
[[Category:Nobel laureates in Literature]]
[[Category:French philosophers]]

[[fr:Albert Camus]]</text>
    </revision>
  </page>
  <page>
    <title>Brandenburg Gate</title>
    <ns>0</ns>
    <id>265</id>
    <revision>
      <id>10265</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox building
| name = Brandenburg Gate
| location = [[Berlin]]
| completion_date = 1791
| building_type = City gate
| architect = Carl Gotthard Langhans
}}
The '''Brandenburg Gate''' is a neoclassical monument in [[Berlin]], finished in 1791. [[Napoleon]] had the chariot on its top carried off to [[Paris]].

[[Category:Gates in Germany]]
[[Category:Buildings and structures completed in 1791]]

[[de:Brandenburger Tor]]</text>
    </revision>
  </page>
  <page>
    <title>Vostok 1</title>
    <ns>0</ns>
    <id>266</id>
    <revision>
      <id>10266</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox spaceflight
| name = Vostok 1
| mission_type = Crewed orbital flight
| operator = Soviet space program
| launch_date = 12 April 1961
}}
'''Vostok 1''' carried [[Yuri Gagarin]] once round the Earth. The [[Soviet Union]] launched it from Baikonur.

[[Category:Spacecraft launched in 1961]]
[[Category:Human spaceflights]]
[[Category:Space Race]]

[[ru:Восток-1]]</text>
    </revision>
  </page>
  <page>
    <title>NYC</title>
    <ns>0</ns>
    <id>267</id>
    <redirect title="New York City" />
    <revision>
      <id>10267</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York City]]</text>
    </revision>
  </page>
  <page>
    <title>Hamlet</title>
    <ns>0</ns>
    <id>268</id>
    <revision>
      <id>10268</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Hamlet''''' is a tragedy that [[William Shakespeare]] wrote around 1600. A prince of Denmark seeks revenge on the uncle who killed his father. ''Hamlet'' is the longest of Shakespeare's plays.

[[Category:1600s plays]]
[[Category:Tragedy plays]]
[[Category:Plays adapted into operas]]

[[sw:Hamlet]]</text>
    </revision>
  </page>
  <page>
    <title>München</title>
    <ns>0</ns>
    <id>269</id>
    <redirect title="Munich" />
    <revision>
      <id>10269</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Munich]]</text>
    </revision>
  </page>
  <page>
    <title>Kraftwerk</title>
    <ns>0</ns>
    <id>270</id>
    <revision>
      <id>10270</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = Kraftwerk
| origin = Düsseldorf
| genre = Electronic
| years_active = 1970–present
| past_members = Florian Schneider
}}
'''Kraftwerk''' are a German electronic band formed by Ralf Hütter and Florian Schneider in 1970. Their album ''Autobahn'' made Kraftwerk known in the [[United States]].

[[Category:German electronic music groups]]
[[Category:Grammy Award winners]]

[[de:Kraftwerk (Band)]]</text>
    </revision>
  </page>
  <page>
    <title>World Health Organization</title>
    <ns>0</ns>
    <id>271</id>
    <revision>
      <id>10271</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = World Health Organization
| abbreviation = WHO
| formation = 1948
| headquarters = [[Geneva]]
| type = Specialized agency
}}
The '''World Health Organization''' ('''WHO''') is the public health agency of the [[United Nations]]. The WHO led the eradication of smallpox and coordinates work against [[malaria]].

[[Category:United Nations specialized agencies]]
[[Category:Organisations based in Geneva]]

[[fr:Organisation mondiale de la santé]]
[[sw:Shirika la Afya Duniani]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1991 software</title>
    <ns>14</ns>
    <id>272</id>
    <revision>
      <id>10272</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Software by year]]</text>
    </revision>
  </page>
  <page>
    <title>Russian language</title>
    <ns>0</ns>
    <id>273</id>
    <revision>
      <id>10273</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox language
| name = Russian language
| states = [[Russia]]
| familycolor = Indo-European
| script = Cyrillic
| iso1 = ru
}}
'''Russian''' is an East Slavic [[language]] written in Cyrillic. It was the common language of the [[Soviet Union]].

[[Category:East Slavic languages]]
[[Category:Fusional languages]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1821 births</title>
    <ns>14</ns>
    <id>274</id>
    <revision>
      <id>10274</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1820s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1564 births</title>
    <ns>14</ns>
    <id>275</id>
    <revision>
      <id>10275</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1560s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1942 French novels</title>
    <ns>14</ns>
    <id>276</id>
    <revision>
      <id>10276</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1942 novels]]</text>
    </revision>
  </page>
  <page>
    <title>Tyrannosaurus</title>
    <ns>0</ns>
    <id>277</id>
    <revision>
      <id>10277</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Automatic taxobox
| taxon = Tyrannosaurus
| authority = Osborn, 1905
| fossil_range = Late Cretaceous
}}
'''''Tyrannosaurus''''' is a genus of large meat-eating dinosaur. Fossils of ''Tyrannosaurus'' are found in the western [[United States]] and Canada.

[[Category:Dinosaurs of North America]]
[[Category:Fossil taxa described in 1905]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Automotive companies</title>
    <ns>14</ns>
    <id>278</id>
    <revision>
      <id>10278</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Manufacturing companies]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1685 births</title>
    <ns>14</ns>
    <id>279</id>
    <revision>
      <id>10279</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1680s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1984 films</title>
    <ns>14</ns>
    <id>280</id>
    <revision>
      <id>10280</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Films by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1972 births</title>
    <ns>14</ns>
    <id>281</id>
    <revision>
      <id>10281</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1970s births]]</text>
    </revision>
  </page>
  <page>
    <title>Alexander Pushkin</title>
    <ns>0</ns>
    <id>282</id>
    <revision>
      <id>10282</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Alexander Pushkin
| birth_date = 6 June 1799
| birth_place = [[Moscow]]
| occupation = Poet
| notableworks = ''Eugene Onegin''
}}
'''Alexander Pushkin''' (1799–1837) is widely held to be the greatest poet in the [[Russian language]]. Pushkin died in [[Saint Petersburg]] two days after a duel.

[[Category:1799 births]]
[[Category:Russian novelists]]
[[Category:Writers from Moscow]]

[[ru:Пушкин, Александр Сергеевич]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1950 births</title>
    <ns>14</ns>
    <id>283</id>
    <revision>
      <id>10283</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1950s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Europe</title>
    <ns>14</ns>
    <id>284</id>
    <revision>
      <id>10284</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities by country</title>
    <ns>14</ns>
    <id>285</id>
    <revision>
      <id>10285</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>PSG</title>
    <ns>0</ns>
    <id>286</id>
    <redirect title="Paris Saint-Germain FC" />
    <revision>
      <id>10286</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Paris Saint-Germain FC]]</text>
    </revision>
  </page>
  <page>
    <title>Impression, Sunrise</title>
    <ns>0</ns>
    <id>287</id>
    <revision>
      <id>10287</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox artwork
| name = Impression, Sunrise
| artist = [[Claude Monet]]
| year = 1872
| medium = Oil on canvas
| museum = Musée Marmottan Monet
}}
'''''Impression, Sunrise''''' is a view of the port of Le Havre by [[Claude Monet]]. Shown in [[Paris]] in 1874, it gave its name to [[Impressionism]].

[[Category:1872 paintings]]
[[Category:Stolen works of art]]</text>
    </revision>
  </page>
  <page>
    <title>Einstein</title>
    <ns>0</ns>
    <id>288</id>
    <redirect title="Albert Einstein" />
    <revision>
      <id>10288</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1672 births</title>
    <ns>14</ns>
    <id>289</id>
    <revision>
      <id>10289</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1670s births]]</text>
    </revision>
  </page>
  <page>
    <title>Opera</title>
    <ns>0</ns>
    <id>290</id>
    <revision>
      <id>10290</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Opera''' is theatre in which the words are sung. The first opera was staged in [[Italy]] shortly before 1600.

[[Category:Music genres]]
[[Category:Performing arts]]

[[de:Oper]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1862 novels</title>
    <ns>14</ns>
    <id>291</id>
    <revision>
      <id>10291</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Novels by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:20th-century deaths from tuberculosis</title>
    <ns>14</ns>
    <id>292</id>
    <revision>
      <id>10292</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Deaths from tuberculosis]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Organizations</title>
    <ns>14</ns>
    <id>293</id>
    <revision>
      <id>10293</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Ludwig van Beethoven</title>
    <ns>0</ns>
    <id>294</id>
    <revision>
      <id>10294</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Ludwig van Beethoven
| birth_date = December 1770
| birth_place = [[Bonn]]
| occupation = Composer, pianist
}}
'''Ludwig van Beethoven''' (1770–1827) was a German composer who moved from [[Bonn]] to [[Vienna]] in 1792. Beethoven was almost wholly deaf when he finished his [[Symphony No. 9 (Beethoven)|Ninth Symphony]].

[[Category:1770 births]]
[[Category:German male classical composers]]
[[Category:Composers for piano]]

[[de:Ludwig van Beethoven]]</text>
    </revision>
  </page>
  <page>
    <title>Algorithm</title>
    <ns>0</ns>
    <id>295</id>
    <revision>
      <id>10295</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">An '''algorithm''' is a finite series of steps for solving a problem. [[Ada Lovelace]] published an algorithm meant for a machine in 1843.

[[Category:Theoretical computer science]]
[[Category:Computing]]

[[fr:Algorithme]]</text>
    </revision>
  </page>
  <page>
    <title>Category:2001 albums</title>
    <ns>14</ns>
    <id>296</id>
    <revision>
      <id>10296</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Albums by year]]</text>
    </revision>
  </page>
  <page>
    <title>Mozart</title>
    <ns>0</ns>
    <id>297</id>
    <redirect title="Wolfgang Amadeus Mozart" />
    <revision>
      <id>10297</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Wolfgang Amadeus Mozart]]</text>
    </revision>
  </page>
  <page>
    <title>Air France</title>
    <ns>0</ns>
    <id>298</id>
    <revision>
      <id>10298</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox airline
| name = Air France
| IATA = AF
| founded = 1933
| hubs = [[Charles de Gaulle Airport]]
| alliance = SkyTeam
}}
'''Air France''' is the flag carrier of [[France]], with its main hub at [[Charles de Gaulle Airport]]. The [[airline]] flew [[Concorde]] until 2003 and merged with KLM in 2004.

[[Category:Airlines of France]]
[[Category:SkyTeam]]
[[Category:French brands]]

[[fr:Air France]]</text>
    </revision>
  </page>
  <page>
    <title>The Magic Flute</title>
    <ns>0</ns>
    <id>299</id>
    <revision>
      <id>10299</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox opera
| name = The Magic Flute
| composer = [[Wolfgang Amadeus Mozart]]
| librettist = Emanuel Schikaneder
| language = German
| premiere_location = [[Vienna]]
}}
'''''The Magic Flute''''' is an [[opera]] in two acts by [[Wolfgang Amadeus Mozart|Mozart]]. It opened in [[Vienna]] in 1791, about two months before Mozart died.

[[Category:Operas by Wolfgang Amadeus Mozart]]
[[Category:German-language operas]]

[[de:Die Zauberflöte]]</text>
    </revision>
  </page>
  <page>
    <title>Tea</title>
    <ns>0</ns>
    <id>300</id>
    <revision>
      <id>10300</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Tea''' is made by steeping the leaves of ''Camellia sinensis''. China, India and [[Kenya]] grow much of the world's tea.

[[Category:Hot drinks]]
[[Category:Crops]]

[[ru:Чай]]
[[sw:Chai]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Awards established in 1895</title>
    <ns>14</ns>
    <id>301</id>
    <revision>
      <id>10301</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Awards by year of establishment]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French physicists</title>
    <ns>14</ns>
    <id>302</id>
    <revision>
      <id>10302</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Physicists]]
[[Category:French scientists]]</text>
    </revision>
  </page>
  <page>
    <title>FIFA</title>
    <ns>0</ns>
    <id>303</id>
    <revision>
      <id>10303</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = FIFA
| abbreviation = FIFA
| formation = 1904
| headquarters = Zurich
| type = Sports federation
}}
'''FIFA''' is the world governing body of [[association football]]. Founded in [[Paris]] and now based in [[Switzerland]], it organises the [[FIFA World Cup|World Cup]].

[[Category:International sports governing bodies]]
[[Category:Sports organizations established in 1904]]
[[Category:Organisations based in Switzerland]]

[[de:FIFA]]
[[sw:FIFA]]</text>
    </revision>
  </page>
  <page>
    <title>Eiffel Tower</title>
    <ns>0</ns>
    <id>304</id>
    <revision>
      <id>10304</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox building
| name = Eiffel Tower
| location = [[Paris]]
| completion_date = 1889
| building_type = Observation tower
| architect = Stephen Sauvestre
}}
The '''Eiffel Tower''' is an iron tower beside the [[Seine]] in [[Paris]]. The firm of [[Gustave Eiffel]] built it for the exhibition of 1889. It is {{convert|330|m|ft}} tall.

[[Category:Towers completed in 1889]]
[[Category:Tourist attractions in Paris]]
[[Category:World Heritage Sites in France]]

[[fr:Tour Eiffel]]</text>
    </revision>
  </page>
  <page>
    <title>Tokyo</title>
    <ns>0</ns>
    <id>305</id>
    <revision>
      <id>10305</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Tokyo
| settlement_type = Metropolis
| subdivision_name = [[Japan]]
| timezone = JST
}}
'''Tokyo''', called Edo until 1868, is the capital of [[Japan]]. Tokyo held the [[Olympic Games]] in 1964 and 2021.

[[Category:Capitals in Asia]]
[[Category:Host cities of the Summer Olympic Games]]

[[es:Tokio]]
[[ja:東京都]]
[[sw:Tokyo]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1770s births</title>
    <ns>14</ns>
    <id>306</id>
    <revision>
      <id>10306</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:18th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Lake Victoria</title>
    <ns>0</ns>
    <id>307</id>
    <revision>
      <id>10307</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox body of water
| name = Lake Victoria
| location = East Africa
| outflow = White [[Nile]]
| basin_countries = [[Tanzania]], Uganda, [[Kenya]]
}}
'''Lake Victoria''' is the largest [[lake]] in Africa by area. [[Kenya]], [[Tanzania]] and Uganda share it, and it drains into the [[Nile]].

[[Category:Lakes of Kenya]]
[[Category:African Great Lakes]]

[[sw:Ziwa Viktoria]]</text>
    </revision>
  </page>
  <page>
    <title>Swan Lake</title>
    <ns>0</ns>
    <id>308</id>
    <revision>
      <id>10308</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Swan Lake''''' is a [[ballet]] with music by [[Pyotr Ilyich Tchaikovsky|Tchaikovsky]]. It was first danced in [[Moscow]] in 1877.

[[Category:Ballets by Pyotr Ilyich Tchaikovsky]]
[[Category:1876 compositions]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1998 in sports</title>
    <ns>14</ns>
    <id>309</id>
    <revision>
      <id>10309</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Sports competitions by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Deaths from cancer in France</title>
    <ns>14</ns>
    <id>310</id>
    <revision>
      <id>10310</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Deaths from cancer]]</text>
    </revision>
  </page>
  <page>
    <title>Pelé</title>
    <ns>0</ns>
    <id>311</id>
    <revision>
      <id>10311</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football biography
| name = Pelé
| birth_date = 23 October 1940
| birth_place = Três Corações, [[Brazil]]
| position = Forward
| clubs1 = Santos
}}
'''Edson Arantes do Nascimento''' (1940–2022), known as '''Pelé''', was a Brazilian [[association football|footballer]]. Pelé won the [[FIFA World Cup]] three times with [[Brazil]].

[[Category:1940 births]]
[[Category:FIFA World Cup–winning players]]
[[Category:Brazilian men's footballers]]

[[fr:Pelé]]
[[sw:Pelé]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Association football clubs by country</title>
    <ns>14</ns>
    <id>312</id>
    <revision>
      <id>10312</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>FC Bayern Munich</title>
    <ns>0</ns>
    <id>313</id>
    <revision>
      <id>10313</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football club
| name = FC Bayern Munich
| founded = 1900
| ground = [[Allianz Arena]]
| league = Bundesliga
}}
'''FC Bayern Munich''' is the most successful football club in [[Germany]]. With [[Franz Beckenbauer]] as captain, Bayern won the European Cup in 1974, 1975 and 1976. The team plays at the [[Allianz Arena]].

[[Category:Football clubs in Germany]]
[[Category:UEFA Champions League winning clubs]]

[[de:FC Bayern München]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Software companies of the United States</title>
    <ns>14</ns>
    <id>314</id>
    <revision>
      <id>10314</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Software companies by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Asia</title>
    <ns>14</ns>
    <id>315</id>
    <revision>
      <id>10315</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1680s births</title>
    <ns>14</ns>
    <id>316</id>
    <revision>
      <id>10316</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:17th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>FC Zenit Saint Petersburg</title>
    <ns>0</ns>
    <id>317</id>
    <revision>
      <id>10317</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football club
| name = FC Zenit Saint Petersburg
| founded = 1925
| ground = Krestovsky Stadium
| league = Russian Premier League
}}
'''Zenit''' is a football club in [[Saint Petersburg]], backed by [[Gazprom]]. It won the UEFA Cup in 2008.

[[Category:Football clubs in Russia]]
[[Category:UEFA Europa League winning clubs]]

[[ru:Зенит (футбольный клуб)]]</text>
    </revision>
  </page>
  <page>
    <title>UK</title>
    <ns>0</ns>
    <id>318</id>
    <redirect title="United Kingdom" />
    <revision>
      <id>10318</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Red Army</title>
    <ns>0</ns>
    <id>319</id>
    <revision>
      <id>10319</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military unit
| name = Red Army
| dates = 1918–1946
| country = [[Soviet Union]]
| type = Army
| battles = [[Battle of Stalingrad]]
}}
The '''Red Army''' was the army of Soviet Russia and then of the [[Soviet Union]]. It won the [[Battle of Stalingrad]] and took [[Berlin]] in 1945.

[[Category:Military units and formations of World War II]]
[[Category:Disbanded armies]]

[[ru:Красная армия]]</text>
    </revision>
  </page>
  <page>
    <title>Paris, Texas (film)</title>
    <ns>0</ns>
    <id>320</id>
    <revision>
      <id>10320</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox film
| name = Paris, Texas
| director = [[Wim Wenders]]
| starring = Harry Dean Stanton, Nastassja Kinski
| released = [[1984]]
| language = English
}}
'''''Paris, Texas''''' is a road [[film]] directed by [[Wim Wenders]]. A man walks out of the desert in [[Texas]] and sets out to find his wife.

[[Category:1984 films]]
[[Category:English-language films]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Sports competitions by year</title>
    <ns>14</ns>
    <id>321</id>
    <revision>
      <id>10321</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Cold War</title>
    <ns>0</ns>
    <id>322</id>
    <revision>
      <id>10322</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Cold War''' was the rivalry between the [[United States]] and the [[Soviet Union]] from about 1947 to 1991. It divided [[Berlin]] and drove the race to the [[Moon]].

[[Category:Global conflicts]]
[[Category:20th-century conflicts]]
[[Category:Space Race]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1998 in association football</title>
    <ns>14</ns>
    <id>323</id>
    <revision>
      <id>10323</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1998 in sports]]</text>
    </revision>
  </page>
  <page>
    <title>Safaricom</title>
    <ns>0</ns>
    <id>324</id>
    <revision>
      <id>10324</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Safaricom''' runs the largest mobile network in [[Kenya]]. In 2007 Safaricom launched the payment service [[M-Pesa]].

[[Category:Companies based in Nairobi]]
[[Category:Kenyan brands]]

[[sw:Safaricom]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football venues in Germany</title>
    <ns>14</ns>
    <id>325</id>
    <revision>
      <id>10325</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Sports venues in Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Volcano</title>
    <ns>0</ns>
    <id>326</id>
    <revision>
      <id>10326</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''volcano''' is an opening through which lava and gas reach the surface. [[Mount Kilimanjaro|Kilimanjaro]] is a dormant volcano.

[[Category:Landforms]]
[[Category:Geology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Computing</title>
    <ns>14</ns>
    <id>327</id>
    <revision>
      <id>10327</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Formal sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>328</id>
    <revision>
      <id>10328</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|First planet from the Sun}}
{{Other uses|Mercury}}
{{Infobox planet
| name = Mercury
| adjectives = Mercurian
| satellites = None
| orbital_period = 88 days
}}
'''Mercury''' is the smallest [[planet]] of the Solar System and the nearest to the Sun. Like the [[Moon]], Mercury is covered in craters. It is named after [[Mercury (mythology)|a Roman god]].

[[Category:Planets of the Solar System]]
[[Category:Terrestrial planets]]

[[fr:Mercure (planète)]]</text>
    </revision>
  </page>
  <page>
    <title>Analytical Engine</title>
    <ns>0</ns>
    <id>329</id>
    <revision>
      <id>10329</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Analytical Engine''' was a mechanical [[computer]] that [[Charles Babbage]] described in 1837 but never finished. It was to read punched cards. [[Ada Lovelace]] published a program for it.

[[Category:Mechanical computers]]
[[Category:English inventions]]
[[Category:History of science and technology in the United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Charles (given name)</title>
    <ns>0</ns>
    <id>330</id>
    <revision>
      <id>10330</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Charles''' is a masculine given name of Germanic origin.
* [[Charles Babbage]] (1791–1871), mathematician
* [[Charles Darwin]] (1809–1882), naturalist
* [[Charles de Gaulle]] (1890–1970), statesman

{{given name}}

[[Category:English masculine given names]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Languages of France</title>
    <ns>14</ns>
    <id>331</id>
    <revision>
      <id>10331</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Languages by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in the United States</title>
    <ns>14</ns>
    <id>332</id>
    <revision>
      <id>10332</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities by country]]</text>
    </revision>
  </page>
  <page>
    <title>Royal Society</title>
    <ns>0</ns>
    <id>333</id>
    <revision>
      <id>10333</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Royal Society''' is the academy of sciences of the [[United Kingdom]], founded in [[London]] in 1660. It issued the ''Principia'' of [[Isaac Newton|Newton]], who later became its president.

[[Category:Learned societies of the United Kingdom]]
[[Category:National academies]]
[[Category:Organisations based in London]]

[[ru:Лондонское королевское общество]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German electronic music groups</title>
    <ns>14</ns>
    <id>334</id>
    <revision>
      <id>10334</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Electronic music groups]]</text>
    </revision>
  </page>
  <page>
    <title>Pyotr Ilyich Tchaikovsky</title>
    <ns>0</ns>
    <id>335</id>
    <revision>
      <id>10335</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Pyotr Ilyich Tchaikovsky''' (1840–1893) was a Russian composer of symphonies, [[opera]]s and [[ballet]]s, including ''[[Swan Lake]]''. Tchaikovsky trained in [[Saint Petersburg]] and taught in [[Moscow]].

[[Category:1840 births]]
[[Category:Composers for piano]]
[[Category:Burials at Tikhvin Cemetery]]

[[ru:Чайковский, Пётр Ильич]]</text>
    </revision>
  </page>
  <page>
    <title>French language</title>
    <ns>0</ns>
    <id>336</id>
    <revision>
      <id>10336</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox language
| name = French language
| states = [[France]], Belgium, [[Switzerland]], Canada
| familycolor = Indo-European
| script = Latin
| iso1 = fr
}}
'''French''' is a Romance [[language]] descended from [[Latin]]. French is one of the six official languages of the [[United Nations]].

[[Category:Languages of France]]
[[Category:Subject–verb–object languages]]
[[Category:Fusional languages]]

[[fr:Français]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airlines of France</title>
    <ns>14</ns>
    <id>337</id>
    <revision>
      <id>10337</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Airlines by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Swedish pop music groups</title>
    <ns>14</ns>
    <id>338</id>
    <revision>
      <id>10338</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Pop music groups by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (mythology)</title>
    <ns>0</ns>
    <id>339</id>
    <revision>
      <id>10339</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Other uses|Mercury}}
'''Mercury''' is the Roman god of trade and travellers, identified with the Greek Hermes. The [[Mercury (planet)|innermost planet]] is named after him.

[[Category:Roman gods]]
[[Category:Deities in the Aeneid]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Political parties in South Africa</title>
    <ns>14</ns>
    <id>340</id>
    <revision>
      <id>10340</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Political parties by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies of Germany by city</title>
    <ns>14</ns>
    <id>341</id>
    <revision>
      <id>10341</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies of Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities and colleges in Germany</title>
    <ns>14</ns>
    <id>342</id>
    <revision>
      <id>10342</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Universities and colleges by country]]</text>
    </revision>
  </page>
  <page>
    <title>German language</title>
    <ns>0</ns>
    <id>343</id>
    <revision>
      <id>10343</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox language
| name = German language
| states = [[Germany]], [[Austria]], [[Switzerland]]
| familycolor = Indo-European
| script = Latin
| iso1 = de
}}
'''German''' is the main [[language]] of [[Germany]] and [[Austria]]. Written German gives every noun a capital letter.

[[Category:Languages of Germany]]
[[Category:Fusional languages]]

[[de:Deutsche Sprache]]</text>
    </revision>
  </page>
  <page>
    <title>Ada Lovelace</title>
    <ns>0</ns>
    <id>344</id>
    <revision>
      <id>10344</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|English mathematician (1815–1852)}}
{{Infobox person
| name = Ada Lovelace
| birth_date = {{birth date|1815|12|10|df=y}}
| birth_place = [[London]], England
| occupation = Mathematician
| known_for = Notes on the [[Analytical Engine]]
}}
'''Augusta Ada King, Countess of Lovelace''' (10 December 1815 – 27 November 1852), known as '''Ada Lovelace''', was an English [[mathematics|mathematician]] who wrote about [[Charles Babbage]]'s [[Analytical Engine]]. She was born in [[London]], the daughter of [[Lord Byron]].

== Work ==
In 1843 Lovelace published an [[algorithm]] for the engine.&lt;ref&gt;{{cite journal |title=Sketch of the Analytical Engine |journal=Scientific Memoirs |year=1843}}&lt;/ref&gt; She saw further than Babbage in suggesting that it might compose music. The language [[Ada (programming language)|Ada]] is named after her.

== References ==
{{Reflist}}

{{Persondata
|NAME=Lovelace, Ada
|SHORT DESCRIPTION=English mathematician
|DATE OF BIRTH=10 December 1815
|PLACE OF BIRTH=London
}}

[[Category:1815 births|Lovelace, Ada]]
[[Category:1852 deaths|Lovelace, Ada]]
[[Category:English mathematicians|Lovelace, Ada]]
[[Category:Writers from London|Lovelace, Ada]]

[[de:Ada Lovelace]]
[[es:Ada Lovelace]]
[[fr:Ada Lovelace]]
[[ja:エイダ・ラブレス]]
[[ru:Лавлейс, Ада]]
[[sw:Ada Lovelace]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airlines</title>
    <ns>14</ns>
    <id>345</id>
    <revision>
      <id>10345</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Transport companies]]</text>
    </revision>
  </page>
  <page>
    <title>Periodic table</title>
    <ns>0</ns>
    <id>346</id>
    <revision>
      <id>10346</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''periodic table''' arranges the chemical elements by atomic number. [[Dmitri Mendeleev]] published an early form in 1869.

[[Category:Chemical elements]]
[[Category:Russian inventions]]</text>
    </revision>
  </page>
  <page>
    <title>Mont Blanc</title>
    <ns>0</ns>
    <id>347</id>
    <revision>
      <id>10347</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox mountain
| name = Mont Blanc
| elevation_m = 4806
| location = [[France]] and [[Italy]]
| first_ascent = 1786
}}
'''Mont Blanc''' is the highest [[mountain]] in the [[Alps]]. It rises on the border of [[France]] and [[Italy]] and was first climbed in 1786.

[[Category:Mountains of France]]
[[Category:Mountains of the Alps]]
[[Category:Highest points of countries]]

[[fr:Mont Blanc]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Capitals in Africa</title>
    <ns>14</ns>
    <id>348</id>
    <revision>
      <id>10348</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Capitals by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1560s births</title>
    <ns>14</ns>
    <id>349</id>
    <revision>
      <id>10349</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:16th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Liverpool</title>
    <ns>0</ns>
    <id>350</id>
    <revision>
      <id>10350</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{For|the football club|Liverpool F.C.}}
{{Infobox settlement
| name = Liverpool
| settlement_type = City
| subdivision_name = [[United Kingdom]]
| timezone = GMT
| subdivision_name1 = Merseyside
}}
'''Liverpool''' is a port on the Mersey in north-west England. [[The Beatles]] were formed in Liverpool in 1960.

[[Category:Cities in North West England]]
[[Category:Port cities and towns in England]]

[[de:Liverpool]]</text>
    </revision>
  </page>
  <page>
    <title>Stuttgart</title>
    <ns>0</ns>
    <id>351</id>
    <revision>
      <id>10351</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Stuttgart''' is the capital of Baden-Württemberg in [[Germany]]. The [[Mercedes-Benz Group]] and Porsche are both based in Stuttgart.

[[Category:German state capitals]]
[[Category:Populated places on the Neckar]]

[[de:Stuttgart]]</text>
    </revision>
  </page>
  <page>
    <title>Queen</title>
    <ns>0</ns>
    <id>352</id>
    <revision>
      <id>10352</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Queen''' may refer to:
* [[Queen regnant]], a female monarch
* [[Queen (band)]], a British rock band
* [[Queen (chess)]], a piece in [[chess]]

{{disambiguation}}

[[de:Queen]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Alumni of the University of Cambridge</title>
    <ns>14</ns>
    <id>353</id>
    <revision>
      <id>10353</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Alumni by university or college in England]]</text>
    </revision>
  </page>
  <page>
    <title>Leningrad</title>
    <ns>0</ns>
    <id>354</id>
    <redirect title="Saint Petersburg" />
    <revision>
      <id>10354</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Saint Petersburg]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Engineers</title>
    <ns>14</ns>
    <id>355</id>
    <revision>
      <id>10355</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by occupation]]</text>
    </revision>
  </page>
  <page>
    <title>United States</title>
    <ns>0</ns>
    <id>356</id>
    <revision>
      <id>10356</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = United States
| capital = Washington, D.C.
| official_languages = [[English language|English]]
| currency = US dollar
| calling_code = +1
}}
The '''United States of America''' is a federal republic of fifty states, of which [[California]] and [[Texas]] are the most populous. It declared independence in 1776. Its largest city is [[New York City|New York]].

[[Category:Countries in North America]]
[[Category:Federal republics]]
[[Category:Member states of NATO]]

[[ru:Соединённые Штаты Америки]]
[[sw:Marekani]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Books by year</title>
    <ns>14</ns>
    <id>357</id>
    <revision>
      <id>10357</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Transport in Kenya</title>
    <ns>0</ns>
    <id>358</id>
    <revision>
      <id>10358</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Transport in Kenya''' relies mostly on roads. A new railway between [[Mombasa]] and [[Nairobi]] opened in 2017.

[[Category:Transport by country]]
[[Category:Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies of Kenya by city</title>
    <ns>14</ns>
    <id>359</id>
    <revision>
      <id>10359</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies of Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Musical groups by genre</title>
    <ns>14</ns>
    <id>360</id>
    <revision>
      <id>10360</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>University of Paris</title>
    <ns>0</ns>
    <id>361</id>
    <revision>
      <id>10361</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university
| name = University of Paris
| established = c. 1150
| type = Public
| city = [[Paris]]
| country = [[France]]
}}
The '''University of Paris''', often called the '''Sorbonne''', arose in the twelfth century. [[Marie Curie]] was its first woman professor. In 1970 it was split into thirteen [[university|universities]].

[[Category:Defunct universities in Paris]]
[[Category:Educational institutions established in the 12th century]]
[[Category:Public universities]]

[[fr:Université de Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Classical composers</title>
    <ns>14</ns>
    <id>362</id>
    <revision>
      <id>10362</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Composers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airlines by country</title>
    <ns>14</ns>
    <id>363</id>
    <revision>
      <id>10363</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]
[[Category:Airlines]]</text>
    </revision>
  </page>
  <page>
    <title>Edith Piaf</title>
    <ns>0</ns>
    <id>364</id>
    <redirect title="Édith Piaf" />
    <revision>
      <id>10364</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Édith Piaf]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in North America</title>
    <ns>14</ns>
    <id>365</id>
    <revision>
      <id>10365</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Theory of relativity</title>
    <ns>0</ns>
    <id>366</id>
    <revision>
      <id>10366</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''theory of relativity''' comprises two theories by [[Albert Einstein]], published in 1905 and 1915. The second explains [[gravity]] as the curvature of space and time.

[[Category:Concepts in physics]]
[[Category:Theoretical physics]]

[[de:Relativitätstheorie]]</text>
    </revision>
  </page>
  <page>
    <title>Cambridge</title>
    <ns>0</ns>
    <id>367</id>
    <revision>
      <id>10367</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Cambridge''' is a city on the Cam, about {{convert|80|km|mi}} north of [[London]]. Cambridge is known above all for [[University of Cambridge|its university]].

[[Category:Cities in the East of England]]
[[Category:County towns in England]]
[[Category:Populated places established in the 1st millennium]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in France</title>
    <ns>14</ns>
    <id>368</id>
    <revision>
      <id>10368</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Association football clubs by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:British writers</title>
    <ns>14</ns>
    <id>369</id>
    <revision>
      <id>10369</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Writers by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in the United States by state</title>
    <ns>14</ns>
    <id>370</id>
    <revision>
      <id>10370</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in the United States]]</text>
    </revision>
  </page>
  <page>
    <title>Bjarne Stroustrup</title>
    <ns>0</ns>
    <id>371</id>
    <revision>
      <id>10371</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Bjarne Stroustrup''' (born 1950) is a Danish computer scientist. After a doctorate at the [[University of Cambridge]], Stroustrup joined [[Bell Labs]], where he designed [[C++]].

[[Category:1950 births]]
[[Category:Living people]]
[[Category:Programming language designers]]</text>
    </revision>
  </page>
  <page>
    <title>United Nations Organization</title>
    <ns>0</ns>
    <id>372</id>
    <redirect title="United Nations" />
    <revision>
      <id>10372</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Wars involving Germany</title>
    <ns>14</ns>
    <id>373</id>
    <revision>
      <id>10373</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Wars by country]]</text>
    </revision>
  </page>
  <page>
    <title>Roscosmos</title>
    <ns>0</ns>
    <id>374</id>
    <revision>
      <id>10374</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox government agency
| name = Roscosmos
| formed = 1992
| jurisdiction = [[Russia]]
| headquarters = [[Moscow]]
}}
'''Roscosmos''' is the state corporation in charge of the space flights of [[Russia]]. Roscosmos is a partner of [[NASA]] in the [[International Space Station]].

[[Category:Space agencies]]
[[Category:Organizations based in Moscow]]
[[Category:Government-owned companies]]

[[ru:Роскосмос]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Operas by Wolfgang Amadeus Mozart</title>
    <ns>14</ns>
    <id>375</id>
    <revision>
      <id>10375</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Operas by composer]]</text>
    </revision>
  </page>
  <page>
    <title>Chama Cha Mapinduzi</title>
    <ns>0</ns>
    <id>376</id>
    <revision>
      <id>10376</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chama Cha Mapinduzi''' ('''CCM''') was formed in 1977 from the ruling parties of mainland [[Tanzania]] and [[Zanzibar]]. [[Julius Nyerere]] was its first chairman.

[[Category:Political parties in Tanzania]]
[[Category:Parties of one-party systems]]

[[sw:Chama cha Mapinduzi]]</text>
    </revision>
  </page>
  <page>
    <title>Category:People by occupation</title>
    <ns>14</ns>
    <id>377</id>
    <revision>
      <id>10377</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Category:15th-century births</title>
    <ns>14</ns>
    <id>378</id>
    <revision>
      <id>10378</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Births by century]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French civil engineers</title>
    <ns>14</ns>
    <id>379</id>
    <revision>
      <id>10379</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Civil engineers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:National parks by country</title>
    <ns>14</ns>
    <id>380</id>
    <revision>
      <id>10380</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Nobel laureates in Physics</title>
    <ns>14</ns>
    <id>381</id>
    <revision>
      <id>10381</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Alps</title>
    <ns>0</ns>
    <id>382</id>
    <revision>
      <id>10382</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Alps''' are a [[mountain]] range that curves from [[France]] through [[Switzerland]] and [[Italy]] to [[Austria]] and Slovenia. The highest peak of the Alps is [[Mont Blanc]].

[[Category:Mountain ranges of Europe]]
[[Category:Physiographic provinces]]

[[fr:Alpes]]</text>
    </revision>
  </page>
  <page>
    <title>Dmitri Mendeleev</title>
    <ns>0</ns>
    <id>383</id>
    <revision>
      <id>10383</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Dmitri Mendeleev
| birth_date = 8 February 1834
| birth_place = near Tobolsk
| fields = [[Chemistry]]
| known_for = [[Periodic table]]
}}
'''Dmitri Mendeleev''' (1834–1907) was a Russian chemist who drew up the [[periodic table]] in 1869. Mendeleev, a professor in [[Saint Petersburg]], left gaps for elements not yet found.

[[Category:1834 births]]
[[Category:Foreign members of the Royal Society]]
[[Category:Corresponding members of the Saint Petersburg Academy of Sciences]]

[[ru:Менделеев, Дмитрий Иванович]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Physical sciences</title>
    <ns>14</ns>
    <id>384</id>
    <revision>
      <id>10384</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Natural sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in New York (state)</title>
    <ns>14</ns>
    <id>385</id>
    <revision>
      <id>10385</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in the United States by state]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French chemists</title>
    <ns>14</ns>
    <id>386</id>
    <revision>
      <id>10386</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:French scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mountains of France</title>
    <ns>14</ns>
    <id>387</id>
    <revision>
      <id>10387</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Mountains by country]]</text>
    </revision>
  </page>
  <page>
    <title>City of Light</title>
    <ns>0</ns>
    <id>388</id>
    <redirect title="Paris" />
    <revision>
      <id>10388</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1880s births</title>
    <ns>14</ns>
    <id>389</id>
    <revision>
      <id>10389</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Charité</title>
    <ns>0</ns>
    <id>390</id>
    <revision>
      <id>10390</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox hospital
| name = Charité
| location = [[Berlin]]
| type = Teaching
| founded = 1710
}}
The '''Charité''' is a university hospital in [[Berlin]], begun in 1710 as a plague house. The Charité serves both the [[Humboldt University of Berlin|Humboldt]] and the Free University.

[[Category:Hospitals in Berlin]]
[[Category:Medical schools in Germany]]
[[Category:Universities and colleges in Berlin]]

[[de:Charité]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Research institutes in New Jersey</title>
    <ns>14</ns>
    <id>391</id>
    <revision>
      <id>10391</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Research institutes in the United States]]</text>
    </revision>
  </page>
  <page>
    <title>Film</title>
    <ns>0</ns>
    <id>392</id>
    <revision>
      <id>10392</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''film''' is a work made of moving pictures. The Lumière brothers of [[Lyon]] showed films to a paying audience in 1895.

[[Category:Performing arts]]
[[Category:Mass media]]</text>
    </revision>
  </page>
  <page>
    <title>Category:British scientists</title>
    <ns>14</ns>
    <id>393</id>
    <revision>
      <id>10393</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Scientists by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Kiswahili</title>
    <ns>0</ns>
    <id>394</id>
    <redirect title="Swahili language" />
    <revision>
      <id>10394</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Swahili language]]</text>
    </revision>
  </page>
  <page>
    <title>Category:2005 software</title>
    <ns>14</ns>
    <id>395</id>
    <revision>
      <id>10395</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Software by year]]</text>
    </revision>
  </page>
  <page>
    <title>Eliud Kipchoge</title>
    <ns>0</ns>
    <id>396</id>
    <revision>
      <id>10396</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox sportsperson
| name = Eliud Kipchoge
| birth_date = 5 November [[1984]]
| nationality = Kenyan
| sport = Athletics
| event = [[Marathon]]
}}
'''Eliud Kipchoge''' (born 1984) is a runner from [[Kenya]] who won the [[marathon]] at two [[Olympic Games]]. Kipchoge set two world records in [[Berlin]].

[[Category:1984 births]]
[[Category:Living people]]
[[Category:Kenyan male marathon runners]]

[[sw:Eliud Kipchoge]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies by country</title>
    <ns>14</ns>
    <id>397</id>
    <revision>
      <id>10397</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Wim Wenders</title>
    <ns>0</ns>
    <id>398</id>
    <revision>
      <id>10398</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Wim Wenders
| birth_date = 14 August 1945
| birth_place = Düsseldorf
| occupation = Film director
}}
'''Wim Wenders''' (born 1945) is a German director who studied [[film]] in [[Munich]]. Wenders won the Palme d'Or with ''[[Paris, Texas (film)|Paris, Texas]]''.

[[Category:1945 births]]
[[Category:Living people]]
[[Category:German film directors]]</text>
    </revision>
  </page>
  <page>
    <title>Yesterday (song)</title>
    <ns>0</ns>
    <id>399</id>
    <revision>
      <id>10399</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox song
| name = Yesterday
| artist = [[The Beatles]]
| released = 1965
| writer = Lennon–McCartney
| album = ''Help!''
}}
"'''Yesterday'''" is a song by [[the Beatles]]. [[Paul McCartney]] sang it with a [[guitar]] and a string quartet.

[[Category:The Beatles songs]]
[[Category:Grammy Hall of Fame Award recipients]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities and colleges in Switzerland</title>
    <ns>14</ns>
    <id>400</id>
    <revision>
      <id>10400</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Universities and colleges by country]]</text>
    </revision>
  </page>
  <page>
    <title>Real Madrid</title>
    <ns>0</ns>
    <id>401</id>
    <redirect title="Real Madrid CF" />
    <revision>
      <id>10401</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Real Madrid CF]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1840s births</title>
    <ns>14</ns>
    <id>402</id>
    <revision>
      <id>10402</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1690s births</title>
    <ns>14</ns>
    <id>403</id>
    <revision>
      <id>10403</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:17th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Mars</title>
    <ns>0</ns>
    <id>404</id>
    <revision>
      <id>10404</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox planet
| name = Mars
| adjectives = Martian
| satellites = 2
| orbital_period = 687 days
}}
'''Mars''' is the fourth [[planet]] from the Sun. Iron oxide makes Mars look red. [[NASA]] has landed several rovers there.

[[Category:Planets of the Solar System]]
[[Category:Terrestrial planets]]
[[Category:Astronomical objects known since antiquity]]

[[ru:Марс]]</text>
    </revision>
  </page>
  <page>
    <title>Zeus</title>
    <ns>0</ns>
    <id>405</id>
    <revision>
      <id>10405</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox deity
| name = Zeus
| type = Greek
| god_of = King of the gods
| symbol = Thunderbolt, eagle
| parents = Cronus and Rhea
}}
'''Zeus''' is the god of the sky and thunder in Greek [[mythology]]. The ancient games at Olympia were held in honour of Zeus.

[[Category:Greek gods]]
[[Category:Thunder gods]]

[[de:Zeus]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German philosophers</title>
    <ns>14</ns>
    <id>406</id>
    <revision>
      <id>10406</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Philosophers by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1820s births</title>
    <ns>14</ns>
    <id>407</id>
    <revision>
      <id>10407</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1770 births</title>
    <ns>14</ns>
    <id>408</id>
    <revision>
      <id>10408</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1770s births]]</text>
    </revision>
  </page>
  <page>
    <title>Olympique de Marseille</title>
    <ns>0</ns>
    <id>409</id>
    <revision>
      <id>10409</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football club
| name = Olympique de Marseille
| founded = 1899
| ground = Stade Vélodrome
| league = Ligue 1
| nickname = Les Phocéens
}}
'''Olympique de Marseille''' is a football club from [[Marseille]]. In 1993 it became the first French side to win the Champions League.

[[Category:Ligue 1 clubs]]
[[Category:UEFA Champions League winning clubs]]

[[fr:Olympique de Marseille]]</text>
    </revision>
  </page>
  <page>
    <title>Association football</title>
    <ns>0</ns>
    <id>410</id>
    <revision>
      <id>10410</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox sport
| name = Association football
| union = [[FIFA]]
| team = 11 a side
| olympic = Since 1900
}}
'''Association football''', or '''soccer''', is a ball game for two teams of eleven. Its rules were set down in [[London]] in 1863.

[[Category:Ball games]]
[[Category:Summer Olympic sports]]

[[de:Fußball]]
[[fr:Football]]
[[sw:Mpira wa miguu]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Chemical elements</title>
    <ns>14</ns>
    <id>411</id>
    <revision>
      <id>10411</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Physical sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Living people</title>
    <ns>14</ns>
    <id>412</id>
    <revision>
      <id>10412</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English writers</title>
    <ns>14</ns>
    <id>413</id>
    <revision>
      <id>10413</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:British writers]]</text>
    </revision>
  </page>
  <page>
    <title>Switzerland</title>
    <ns>0</ns>
    <id>414</id>
    <revision>
      <id>10414</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Switzerland
| capital = Bern (de facto)
| official_languages = [[German language|German]], [[French language|French]], Italian, Romansh
| currency = Swiss franc
| calling_code = +41
}}
'''Switzerland''' is a landlocked federation of 26 cantons, much of it in the [[Alps]]. Although [[Geneva]] had long hosted the [[United Nations]], Switzerland joined only in 2002.

[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]
[[Category:Landlocked countries]]
[[Category:French-speaking countries and territories]]

[[fr:Suisse]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1769 births</title>
    <ns>14</ns>
    <id>415</id>
    <revision>
      <id>10415</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1760s births]]</text>
    </revision>
  </page>
  <page>
    <title>Doctor Who</title>
    <ns>0</ns>
    <id>416</id>
    <revision>
      <id>10416</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox television
| name = Doctor Who
| genre = [[Science fiction]]
| network = [[BBC]]
| first_aired = 1963
| country = [[United Kingdom]]
}}
'''''Doctor Who''''' is a [[science fiction]] series first shown by the [[BBC]] in 1963. Its hero travels through time in a ship that looks like a police box.

[[Category:1963 British television series debuts]]
[[Category:BBC television dramas]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies based in Munich</title>
    <ns>14</ns>
    <id>417</id>
    <revision>
      <id>10417</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies of Germany by city]]</text>
    </revision>
  </page>
  <page>
    <title>Dar es Salaam</title>
    <ns>0</ns>
    <id>418</id>
    <revision>
      <id>10418</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Dar es Salaam
| settlement_type = City
| subdivision_name = [[Tanzania]]
| timezone = EAT
}}
'''Dar es Salaam''' is the largest city and a former capital of [[Tanzania]]. Ferries run from its harbour to [[Zanzibar]].

[[Category:Cities in Tanzania]]
[[Category:Port cities in Africa]]
[[Category:Former national capitals]]

[[sw:Dar es Salaam]]</text>
    </revision>
  </page>
  <page>
    <title>Brussels</title>
    <ns>0</ns>
    <id>419</id>
    <revision>
      <id>10419</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Brussels
| settlement_type = Capital region
| subdivision_name = Belgium
| timezone = CET
}}
'''Brussels''' is the capital of Belgium and is officially bilingual in [[French language|French]] and Dutch. [[NATO]] has been based in Brussels since 1967.

[[Category:Capitals in Europe]]
[[Category:Populated places established in the 1st millennium]]
[[Category:French-speaking countries and territories]]

[[fr:Bruxelles]]</text>
    </revision>
  </page>
  <page>
    <title>J. S. Bach</title>
    <ns>0</ns>
    <id>420</id>
    <redirect title="Johann Sebastian Bach" />
    <revision>
      <id>10420</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Johann Sebastian Bach]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1694 births</title>
    <ns>14</ns>
    <id>421</id>
    <revision>
      <id>10421</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1690s births]]</text>
    </revision>
  </page>
  <page>
    <title>North Atlantic Treaty Organization</title>
    <ns>0</ns>
    <id>422</id>
    <redirect title="NATO" />
    <revision>
      <id>10422</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NATO]]</text>
    </revision>
  </page>
  <page>
    <title>Corsica</title>
    <ns>0</ns>
    <id>423</id>
    <revision>
      <id>10423</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Corsica''' is a mountainous Mediterranean [[island]] that belongs to [[France]]. [[Napoleon]] was born in Ajaccio, the capital of Corsica.

[[Category:Islands of France]]
[[Category:Mediterranean islands]]

[[fr:Corse]]</text>
    </revision>
  </page>
  <page>
    <title>Titanic</title>
    <ns>0</ns>
    <id>424</id>
    <revision>
      <id>10424</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox ship
| name = Titanic
| builder = Harland and Wolff
| launched = 1911
| fate = Sank in 1912
}}
'''RMS ''Titanic''''' was a British liner registered in [[Liverpool]]. She struck an iceberg on her first voyage to [[New York City|New York]], and about 1,500 people died.

[[Category:Ships built in the United Kingdom]]
[[Category:Ocean liners]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Musicians</title>
    <ns>14</ns>
    <id>425</id>
    <revision>
      <id>10425</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by occupation]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French scientists</title>
    <ns>14</ns>
    <id>426</id>
    <revision>
      <id>10426</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Scientists by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>427</id>
    <revision>
      <id>10427</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of France}}
{{About|the capital of France||Paris (disambiguation)}}
{{Infobox French commune
| name = Paris
| commune status = Capital city
| region = Île-de-France
| INSEE = 75056
}}
'''Paris''' is the [[capital city|capital]] and largest city of [[France]]. It stands on the [[Seine]] and covers {{convert|105|km2|sqmi}}.

== Landmarks ==
[[File:Tour Eiffel.jpg|thumb|The [[Eiffel Tower]]]]
Visitors come to Paris for the [[Louvre]] and the [[Eiffel Tower]]. [[UNESCO]] has its headquarters in the city, and [[Victor Hugo]] and [[Marie Curie]] are buried there.

[[Category:Capitals in Europe]]
[[Category:Cities in France]]
[[Category:Prefectures in France]]
[[Category:Populated places on the Seine]]

[[de:Paris]]
[[es:París]]
[[fr:Paris]]
[[it:Parigi]]
[[ja:パリ]]
[[ru:Париж]]
[[sw:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1949 British novels</title>
    <ns>14</ns>
    <id>428</id>
    <revision>
      <id>10428</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1949 novels]]</text>
    </revision>
  </page>
  <page>
    <title>Category:People</title>
    <ns>14</ns>
    <id>429</id>
    <revision>
      <id>10429</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Kenya Airways</title>
    <ns>0</ns>
    <id>430</id>
    <revision>
      <id>10430</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox airline
| name = Kenya Airways
| IATA = KQ
| founded = 1977
| hubs = [[Nairobi]]
| alliance = SkyTeam
}}
'''Kenya Airways''' is the flag carrier of [[Kenya]]. It was set up in [[Nairobi]] in 1977, when East African Airways collapsed.

[[Category:Airlines of Kenya]]
[[Category:SkyTeam]]
[[Category:Companies based in Nairobi]]

[[sw:Kenya Airways]]</text>
    </revision>
  </page>
  <page>
    <title>Apple</title>
    <ns>0</ns>
    <id>431</id>
    <revision>
      <id>10431</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{About|the fruit|the company|Apple Inc.}}
{{Speciesbox
| genus = Malus
| species = domestica
}}
An '''apple''' is the fruit of a tree first grown in Central Asia. The apple is eaten raw, cooked or pressed for cider.

[[Category:Fruits]]
[[Category:Crops]]</text>
    </revision>
  </page>
  <page>
    <title>Python</title>
    <ns>0</ns>
    <id>432</id>
    <revision>
      <id>10432</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Python''' may refer to:
* [[Python (genus)]], a group of snakes
* [[Python (programming language)]]
* [[Monty Python]], a comedy group

{{disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Ballet</title>
    <ns>0</ns>
    <id>433</id>
    <revision>
      <id>10433</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ballet''' is a form of stage dance developed at the courts of [[Italy]] and [[France]]. ''[[Swan Lake]]'' is a famous ballet.

[[Category:Performing arts]]
[[Category:Dance]]

[[ru:Балет]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Newspapers by country</title>
    <ns>14</ns>
    <id>434</id>
    <revision>
      <id>10434</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Programming language</title>
    <ns>0</ns>
    <id>435</id>
    <revision>
      <id>10435</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''programming language''' is a notation for writing [[computer]] programs. Examples are [[C++]], [[Ada (programming language)|Ada]] and [[Python (programming language)|Python]].

[[Category:Computing]]
[[Category:Notation]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1869 novels</title>
    <ns>14</ns>
    <id>436</id>
    <revision>
      <id>10436</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Novels by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Switzerland</title>
    <ns>14</ns>
    <id>437</id>
    <revision>
      <id>10437</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities by country]]</text>
    </revision>
  </page>
  <page>
    <title>Airbus A380</title>
    <ns>0</ns>
    <id>438</id>
    <revision>
      <id>10438</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox aircraft
| name = Airbus A380
| type = Wide-body airliner
| manufacturer = [[Airbus]]
| first_flight = 27 April 2005
}}
The '''Airbus A380''' is an airliner with two full-length decks. [[Airbus]] delivered the last one in 2021; [[Lufthansa]] was among the buyers.

[[Category:Quadjets]]
[[Category:Airbus aircraft]]

[[de:Airbus A380]]</text>
    </revision>
  </page>
  <page>
    <title>VW</title>
    <ns>0</ns>
    <id>439</id>
    <redirect title="Volkswagen" />
    <revision>
      <id>10439</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Volkswagen]]</text>
    </revision>
  </page>
  <page>
    <title>List of rivers of Europe</title>
    <ns>0</ns>
    <id>440</id>
    <revision>
      <id>10440</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">This is a list of some major [[river]]s of Europe.
{| class="wikitable"
! River !! Mouth
|-
| [[Volga]] || Caspian Sea
|-
| [[Danube]] || Black Sea
|-
| [[Rhine]] || North Sea
|-
| [[Seine]] || English Channel
|}

[[Category:Lists of rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Apple Computer</title>
    <ns>0</ns>
    <id>441</id>
    <redirect title="Apple Inc." />
    <revision>
      <id>10441</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Apple Inc.]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Languages by country</title>
    <ns>14</ns>
    <id>442</id>
    <revision>
      <id>10442</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Category:Islands by country</title>
    <ns>14</ns>
    <id>443</id>
    <revision>
      <id>10443</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Napoleon</title>
    <ns>0</ns>
    <id>444</id>
    <revision>
      <id>10444</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Other uses}}
{{Infobox royalty
| name = Napoleon
| succession = Emperor of the French
| reign = 1804–1814, 1815
| house = Bonaparte
| birth_place = Ajaccio, [[Corsica]]
}}
'''Napoleon Bonaparte''' (1769–1821) was a general who rose during the [[French Revolution]] and made himself emperor of [[France]]. Born on [[Corsica]], he invaded [[Russia]] in 1812. Napoleon was finally defeated at the [[Battle of Waterloo]].

[[Category:1769 births]]
[[Category:Emperors of the French]]
[[Category:Members of the French Academy of Sciences]]

[[fr:Napoléon Ier]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French philosophers</title>
    <ns>14</ns>
    <id>445</id>
    <revision>
      <id>10445</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Philosophers by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1940 births</title>
    <ns>14</ns>
    <id>446</id>
    <revision>
      <id>10446</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1940s births]]</text>
    </revision>
  </page>
  <page>
    <title>Science fiction</title>
    <ns>0</ns>
    <id>447</id>
    <revision>
      <id>10447</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Science fiction''' imagines the effects of science and technology. [[Jules Verne]] was one of its pioneers.

[[Category:Literary genres]]
[[Category:Film genres]]</text>
    </revision>
  </page>
  <page>
    <title>Paris, France</title>
    <ns>0</ns>
    <id>448</id>
    <redirect title="Paris" />
    <revision>
      <id>10448</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Waterloo (song)</title>
    <ns>0</ns>
    <id>449</id>
    <revision>
      <id>10449</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox song
| name = Waterloo
| artist = [[ABBA]]
| released = 1974
| writer = Benny Andersson, Björn Ulvaeus, Stig Anderson
}}
"'''Waterloo'''" won the [[Eurovision Song Contest]] for [[ABBA]] in 1974. It compares falling in love to [[Napoleon]]'s defeat.

[[Category:ABBA songs]]
[[Category:UK singles chart number-one singles]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Babbage</title>
    <ns>0</ns>
    <id>450</id>
    <revision>
      <id>10450</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Charles Babbage
| birth_date = 26 December 1791
| birth_place = [[London]]
| fields = [[Mathematics]]
| known_for = [[Analytical Engine]]
}}
'''Charles Babbage''' (1791–1871) designed mechanical [[computer]]s, the most ambitious being the [[Analytical Engine]]. Babbage met [[Ada Lovelace]] in 1833. He held the chair at [[University of Cambridge|Cambridge]] once held by [[Isaac Newton|Newton]].

[[Category:1791 births]]
[[Category:Computer designers]]
[[Category:Fellows of the Royal Society]]
[[Category:Alumni of Trinity College, Cambridge]]

[[ru:Бэббидж, Чарлз]]</text>
    </revision>
  </page>
  <page>
    <title>List of airlines of Europe</title>
    <ns>0</ns>
    <id>451</id>
    <revision>
      <id>10451</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The following [[airline]]s are among those based in Europe.
* [[Aeroflot]]
* [[Air France]]
* [[Lufthansa]]

[[Category:Lists of airlines]]</text>
    </revision>
  </page>
  <page>
    <title>International Space Station</title>
    <ns>0</ns>
    <id>452</id>
    <revision>
      <id>10452</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''International Space Station''' ('''ISS''') is a laboratory in low orbit, run by [[NASA]], [[Roscosmos]] and three other agencies. Its first resident crew arrived in 2000.

[[Category:Spacecraft launched in 1998]]
[[Category:Space stations]]
[[Category:Satellites in low Earth orbit]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Capitals in Asia</title>
    <ns>14</ns>
    <id>453</id>
    <revision>
      <id>10453</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Capitals by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1859 non-fiction books</title>
    <ns>14</ns>
    <id>454</id>
    <revision>
      <id>10454</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1859 books]]</text>
    </revision>
  </page>
  <page>
    <title>Kilimanjaro</title>
    <ns>0</ns>
    <id>455</id>
    <redirect title="Mount Kilimanjaro" />
    <revision>
      <id>10455</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mount Kilimanjaro]]</text>
    </revision>
  </page>
  <page>
    <title>Isaac Newton</title>
    <ns>0</ns>
    <id>456</id>
    <revision>
      <id>10456</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Isaac Newton
| birth_date = 4 January 1643
| birth_place = Woolsthorpe, England
| fields = [[Physics]], [[mathematics]]
| known_for = Laws of motion
| workplaces = [[University of Cambridge]]
}}
Sir '''Isaac Newton''' (1643–1727) was an English mathematician who stated the laws of motion and of [[gravity]]. Newton taught at [[Cambridge]] and presided over the [[Royal Society]] from 1703.

[[Category:English mathematicians]]
[[Category:Fellows of the Royal Society]]
[[Category:Burials at Westminster Abbey]]
[[Category:Alumni of Trinity College, Cambridge]]

[[ru:Ньютон, Исаак]]
[[sw:Isaac Newton]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Deaths from cancer</title>
    <ns>14</ns>
    <id>457</id>
    <revision>
      <id>10457</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Deaths from disease]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1791 births</title>
    <ns>14</ns>
    <id>458</id>
    <revision>
      <id>10458</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1790s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1890 births</title>
    <ns>14</ns>
    <id>459</id>
    <revision>
      <id>10459</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1890s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1942 births</title>
    <ns>14</ns>
    <id>460</id>
    <revision>
      <id>10460</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1940s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1790s births</title>
    <ns>14</ns>
    <id>461</id>
    <revision>
      <id>10461</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:18th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>World War I</title>
    <ns>0</ns>
    <id>462</id>
    <revision>
      <id>10462</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military conflict
| name = World War I
| date = 1914–1918
| place = Europe, Africa, Middle East
| result = Allied victory
}}
'''World War I''' set [[Germany]] and its allies against [[France]], [[Russia]], the [[United Kingdom]] and others. Fighting ended in November 1918, and the [[Treaty of Versailles]] followed.

[[Category:Wars involving France]]
[[Category:World wars]]
[[Category:Global conflicts]]

[[sw:Vita Kuu ya Kwanza ya Dunia]]</text>
    </revision>
  </page>
  <page>
    <title>NATO</title>
    <ns>0</ns>
    <id>463</id>
    <revision>
      <id>10463</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox organization
| name = NATO
| abbreviation = NATO
| formation = 1949
| headquarters = [[Brussels]]
| type = Military alliance
}}
The '''North Atlantic Treaty Organization''' is a military alliance formed early in the [[Cold War]]. The [[United States]], the [[United Kingdom]] and [[France]] were among the twelve founders of NATO.

[[Category:Intergovernmental organizations]]
[[Category:Military alliances]]

[[fr:Organisation du traité de l'Atlantique nord]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria</title>
    <ns>0</ns>
    <id>464</id>
    <revision>
      <id>10464</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Victoria''' may refer to:
* [[Queen Victoria]] (1819–1901)
* [[Lake Victoria]], in Africa
* [[Victoria (state)]], in Australia

{{disambiguation}}

[[sw:Viktoria]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Car manufacturers of Germany</title>
    <ns>14</ns>
    <id>465</id>
    <revision>
      <id>10465</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Motor vehicle manufacturers of Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Prague</title>
    <ns>0</ns>
    <id>466</id>
    <revision>
      <id>10466</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Prague
| settlement_type = Capital city
| subdivision_name = Czech Republic
| timezone = CET
}}
'''Prague''' is the capital of the Czech Republic and lies on the Vltava. [[Franz Kafka]] spent most of his life in Prague.

[[Category:Capitals in Europe]]
[[Category:Populated places on the Vltava]]

[[de:Prag]]</text>
    </revision>
  </page>
  <page>
    <title>Nobel Prize</title>
    <ns>0</ns>
    <id>467</id>
    <revision>
      <id>10467</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox award
| name = Nobel Prize
| awarded_for = Physics, chemistry, medicine, literature, peace
| presenter = Swedish and Norwegian bodies
| year = 1901
}}
The '''Nobel Prizes''' are awards created by the will of [[Alfred Nobel]]. They are presented in [[Stockholm]] and Oslo. [[Marie Curie]] was the first to win two.

[[Category:Awards established in 1895]]
[[Category:International awards]]

[[de:Nobelpreis]]
[[fr:Prix Nobel]]
[[sw:Tuzo ya Nobel]]</text>
    </revision>
  </page>
  <page>
    <title>Christian Democratic Union of Germany</title>
    <ns>0</ns>
    <id>468</id>
    <revision>
      <id>10468</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox political party
| name = Christian Democratic Union of Germany
| founded = 1945
| headquarters = [[Berlin]]
| ideology = Christian democracy
| country = [[Germany]]
}}
The '''Christian Democratic Union of Germany''' ('''CDU''') is a centre-right [[political party]]. It contests elections in every state but [[Bavaria]]. [[Angela Merkel]] chaired the CDU from 2000 to 2018.

[[Category:Political parties in Germany]]
[[Category:Centre-right parties in Europe]]
[[Category:Organisations based in Berlin]]

[[de:Christlich Demokratische Union Deutschlands]]</text>
    </revision>
  </page>
  <page>
    <title>Nokia</title>
    <ns>0</ns>
    <id>469</id>
    <revision>
      <id>10469</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Nokia
| industry = Telecommunications
| founded = 1865
| hq_location = Espoo
| founder = Fredrik Idestam
}}
'''Nokia''' is a Finnish maker of network equipment, based near [[Helsinki]]. Nokia began as a pulp mill and sold its phone business to [[Microsoft]] in 2014.

[[Category:Telecommunications companies of Finland]]
[[Category:Multinational companies]]

[[ru:Nokia]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German male classical composers</title>
    <ns>14</ns>
    <id>470</id>
    <revision>
      <id>10470</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Classical composers]]</text>
    </revision>
  </page>
  <page>
    <title>BMW</title>
    <ns>0</ns>
    <id>471</id>
    <revision>
      <id>10471</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = BMW
| industry = Automotive
| founded = 1916
| hq_location = [[Munich]]
}}
'''Bayerische Motoren Werke''' ('''BMW''') builds [[car]]s and motorcycles in [[Munich]] and elsewhere. BMW began as a maker of aircraft engines.

[[Category:Car manufacturers of Germany]]
[[Category:Companies based in Munich]]
[[Category:German brands]]

[[de:BMW]]</text>
    </revision>
  </page>
  <page>
    <title>United States of America</title>
    <ns>0</ns>
    <id>472</id>
    <redirect title="United States" />
    <revision>
      <id>10472</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Civil engineers</title>
    <ns>14</ns>
    <id>473</id>
    <revision>
      <id>10473</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Engineers]]</text>
    </revision>
  </page>
  <page>
    <title>Konrad Zuse</title>
    <ns>0</ns>
    <id>474</id>
    <revision>
      <id>10474</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Konrad Zuse
| birth_date = 22 June 1910
| birth_place = [[Berlin]]
| fields = [[Computer science]]
| known_for = Z3
}}
'''Konrad Zuse''' (1910–1995) was a German engineer who completed the Z3, a programmable [[computer]], in [[Berlin]] in 1941. Zuse also designed an early [[programming language]].

[[Category:1910 births]]
[[Category:Computer designers]]
[[Category:German company founders]]

[[de:Konrad Zuse]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Bavaria</title>
    <ns>14</ns>
    <id>475</id>
    <revision>
      <id>10475</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Trans-Siberian Railway</title>
    <ns>0</ns>
    <id>476</id>
    <revision>
      <id>10476</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Trans-Siberian Railway''' links [[Moscow]] with Vladivostok over {{convert|9289|km|mi}}. Building began in 1891. The line crosses the [[Volga]] and passes [[Lake Baikal]].

[[Category:Railway lines in Russia]]
[[Category:Railway lines opened in 1916]]

[[ru:Транссибирская магистраль]]</text>
    </revision>
  </page>
  <page>
    <title>Alfred Nobel</title>
    <ns>0</ns>
    <id>477</id>
    <revision>
      <id>10477</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Alfred Nobel
| birth_date = 21 October 1833
| birth_place = [[Stockholm]]
| occupation = Chemist, businessman
| known_for = Dynamite
}}
'''Alfred Nobel''' (1833–1896) was the Swedish inventor of dynamite. He was born in [[Stockholm]] and grew up partly in [[Saint Petersburg]]. His will established the [[Nobel Prize]]s.

[[Category:1833 births]]
[[Category:Swedish chemists]]
[[Category:Swedish philanthropists]]

[[de:Alfred Nobel]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Treaties concluded in 1919</title>
    <ns>14</ns>
    <id>478</id>
    <revision>
      <id>10478</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Treaties by year of conclusion]]</text>
    </revision>
  </page>
  <page>
    <title>Munich</title>
    <ns>0</ns>
    <id>479</id>
    <revision>
      <id>10479</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Munich
| settlement_type = City
| subdivision_name = [[Germany]]
| timezone = CET
| subdivision_name1 = [[Bavaria]]
}}
'''Munich''' ({{lang|de|München}}) is the capital of [[Bavaria]], on the Isar north of the [[Alps]]. [[BMW]] and [[Siemens]] have their head offices in Munich.

[[Category:Cities in Bavaria]]
[[Category:German state capitals]]
[[Category:Host cities of the Summer Olympic Games]]

[[de:München]]</text>
    </revision>
  </page>
  <page>
    <title>Peter the Great</title>
    <ns>0</ns>
    <id>480</id>
    <revision>
      <id>10480</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox royalty
| name = Peter the Great
| succession = Tsar of Russia
| reign = 1682–1725
| house = Romanov
| birth_place = [[Moscow]]
}}
'''Peter I''' (1672–1725), called '''Peter the Great''', ruled [[Russia]] and took the title of emperor in 1721. He founded [[Saint Petersburg]] and the [[Russian Academy of Sciences|Academy of Sciences]].

[[Category:1672 births]]
[[Category:Emperors of Russia]]
[[Category:Members of the French Academy of Sciences]]

[[ru:Пётр I]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1980s births</title>
    <ns>14</ns>
    <id>481</id>
    <revision>
      <id>10481</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:20th-century births</title>
    <ns>14</ns>
    <id>482</id>
    <revision>
      <id>10482</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Births by century]]</text>
    </revision>
  </page>
  <page>
    <title>Chemistry</title>
    <ns>0</ns>
    <id>483</id>
    <revision>
      <id>10483</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chemistry''' deals with substances and the reactions that change them. Much of chemistry is summed up in the [[periodic table]].

[[Category:Physical sciences]]
[[Category:Natural sciences]]

[[ru:Химия]]
[[sw:Kemia]]</text>
    </revision>
  </page>
  <page>
    <title>South Africa</title>
    <ns>0</ns>
    <id>484</id>
    <revision>
      <id>10484</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = South Africa
| capital = Pretoria, Cape Town, Bloemfontein
| official_languages = Twelve languages
| currency = Rand
| calling_code = +27
}}
'''South Africa''' is the southernmost country of Africa. In 1994 South Africa held its first election open to all races, which brought [[Nelson Mandela]] to power.

[[Category:Countries in Africa]]
[[Category:Member states of the United Nations]]

[[sw:Afrika Kusini]]</text>
    </revision>
  </page>
  <page>
    <title>Piano</title>
    <ns>0</ns>
    <id>485</id>
    <revision>
      <id>10485</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox instrument
| name = Piano
| classification = Keyboard
| inventors = Bartolomeo Cristofori
| developed = c. 1700
}}
The '''piano''' is a keyboard instrument whose strings are struck by hammers. [[Ludwig van Beethoven|Beethoven]] wrote 32 numbered sonatas for the piano.

[[Category:Musical instruments]]
[[Category:Italian inventions]]

[[de:Klavier]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1930 births</title>
    <ns>14</ns>
    <id>486</id>
    <revision>
      <id>10486</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1930s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Albums by year</title>
    <ns>14</ns>
    <id>487</id>
    <revision>
      <id>10487</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1452 births</title>
    <ns>14</ns>
    <id>488</id>
    <revision>
      <id>10488</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1450s births]]</text>
    </revision>
  </page>
  <page>
    <title>Crime and Punishment</title>
    <ns>0</ns>
    <id>489</id>
    <revision>
      <id>10489</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = Crime and Punishment
| author = [[Fyodor Dostoevsky]]
| language = Russian
| genre = Psychological novel
| pub_date = 1866
}}
'''''Crime and Punishment''''', by [[Fyodor Dostoevsky]], appeared in twelve monthly parts in 1866. A poor former student in [[Saint Petersburg]] murders a pawnbroker and at last confesses.

[[Category:Russian novels adapted into films]]
[[Category:Novels first published in serial form]]

[[ru:Преступление и наказание]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1934 births</title>
    <ns>14</ns>
    <id>490</id>
    <revision>
      <id>10490</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1930s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Treaties by year of conclusion</title>
    <ns>14</ns>
    <id>491</id>
    <revision>
      <id>10491</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Imagine (song)</title>
    <ns>0</ns>
    <id>492</id>
    <revision>
      <id>10492</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox song
| name = Imagine
| artist = [[John Lennon]]
| released = 1971
| writer = John Lennon, Yoko Ono
| album = ''Imagine''
}}
"'''Imagine'''" is a [[piano]] ballad released by [[John Lennon]] in 1971. Its words picture a world without countries or possessions.

[[Category:1971 singles]]
[[Category:UK singles chart number-one singles]]
[[Category:Grammy Hall of Fame Award recipients]]</text>
    </revision>
  </page>
  <page>
    <title>Queen (band)</title>
    <ns>0</ns>
    <id>493</id>
    <revision>
      <id>10493</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = Queen
| origin = [[London]]
| genre = [[Rock music|Rock]]
| years_active = 1970–present
| past_members = [[Freddie Mercury]], John Deacon
}}
'''Queen''' are a British [[rock music|rock]] band formed in [[London]] in 1970. With [[Freddie Mercury]] as singer, Queen topped the chart with "[[Bohemian Rhapsody]]".

[[Category:Musical groups established in 1970]]
[[Category:Parlophone artists]]
[[Category:Musical quartets]]

[[de:Queen (Band)]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Nobel Peace Prize laureates</title>
    <ns>14</ns>
    <id>494</id>
    <revision>
      <id>10494</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Political parties by country</title>
    <ns>14</ns>
    <id>495</id>
    <revision>
      <id>10495</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1850s births</title>
    <ns>14</ns>
    <id>496</id>
    <revision>
      <id>10496</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Mona Lisa</title>
    <ns>0</ns>
    <id>497</id>
    <revision>
      <id>10497</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox artwork
| name = Mona Lisa
| artist = [[Leonardo da Vinci]]
| year = c. 1503–1506
| medium = Oil on poplar
| museum = [[Louvre]]
}}
The '''''Mona Lisa''''' is a portrait by [[Leonardo da Vinci]]. It was stolen from the [[Louvre]] in 1911 and found in [[Italy]] two years later.

[[Category:Paintings by Leonardo da Vinci]]
[[Category:Stolen works of art]]

[[fr:La Joconde]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers of Germany by state</title>
    <ns>14</ns>
    <id>498</id>
    <revision>
      <id>10498</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Rivers of Germany]]</text>
    </revision>
  </page>
  <page>
    <title>ABBA</title>
    <ns>0</ns>
    <id>499</id>
    <revision>
      <id>10499</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = ABBA
| origin = [[Stockholm]]
| genre = Pop
| years_active = 1972–1982, 2016–2022
}}
'''ABBA''' were a pop group of two women and two men from [[Stockholm]]. They won the [[Eurovision Song Contest]] in 1974 with "[[Waterloo (song)|Waterloo]]".

[[Category:Swedish pop music groups]]
[[Category:Musical quartets]]

[[de:ABBA]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers of Germany</title>
    <ns>14</ns>
    <id>500</id>
    <revision>
      <id>10500</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Rivers by country]]</text>
    </revision>
  </page>
  <page>
    <title>Daft Punk</title>
    <ns>0</ns>
    <id>501</id>
    <revision>
      <id>10501</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = Daft Punk
| origin = [[Paris]], France
| genre = House
| years_active = 1993–2021
| past_members = Thomas Bangalter, Guy-Manuel de Homem-Christo
}}
'''Daft Punk''' were an electronic duo formed in [[Paris]] in 1993. They performed in robot helmets and released ''[[Discovery (Daft Punk album)|Discovery]]'' in 2001.

[[Category:French house music groups]]
[[Category:Musical groups from Paris]]
[[Category:Grammy Award winners]]

[[fr:Daft Punk]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1945 births</title>
    <ns>14</ns>
    <id>502</id>
    <revision>
      <id>10502</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1940s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1912 births</title>
    <ns>14</ns>
    <id>503</id>
    <revision>
      <id>10503</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1910s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Russian novelists</title>
    <ns>14</ns>
    <id>504</id>
    <revision>
      <id>10504</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Russian writers]]</text>
    </revision>
  </page>
  <page>
    <title>River</title>
    <ns>0</ns>
    <id>505</id>
    <revision>
      <id>10505</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''river''' is a large natural stream of water. The [[Nile]] is the longest river in Africa.

[[Category:Bodies of water]]
[[Category:Landforms]]

[[sw:Mto]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1750s births</title>
    <ns>14</ns>
    <id>506</id>
    <revision>
      <id>10506</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:18th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities in Switzerland</title>
    <ns>14</ns>
    <id>507</id>
    <revision>
      <id>10507</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Universities and colleges in Switzerland]]</text>
    </revision>
  </page>
  <page>
    <title>Soccer</title>
    <ns>0</ns>
    <id>508</id>
    <redirect title="Association football" />
    <revision>
      <id>10508</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Association football]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in the Community of Madrid</title>
    <ns>14</ns>
    <id>509</id>
    <revision>
      <id>10509</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Football clubs in Spain]]</text>
    </revision>
  </page>
  <page>
    <title>Secretariat</title>
    <ns>0</ns>
    <id>510</id>
    <revision>
      <id>10510</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Secretariat''' may refer to:
* [[Secretariat (horse)]], an American racehorse
* [[UN Secretariat]], the staff of the United Nations

{{disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Seine</title>
    <ns>0</ns>
    <id>511</id>
    <revision>
      <id>10511</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river
| name = Seine
| source1_location = Source-Seine
| mouth = English Channel
| subdivision_name1 = [[France]]
}}
The '''Seine''' is a [[river]] of northern [[France]], {{convert|777|km|mi}} long. From Burgundy the Seine flows through [[Paris]] and Rouen to the sea at Le Havre.

[[Category:Rivers of France]]
[[Category:Drainage basins of the English Channel]]

[[fr:Seine]]</text>
    </revision>
  </page>
  <page>
    <title>Paul McCartney</title>
    <ns>0</ns>
    <id>512</id>
    <revision>
      <id>10512</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = Paul McCartney
| birth_date = 18 June 1942
| birth_place = [[Liverpool]]
| genre = [[Rock music|Rock]], pop
| years_active = 1957–present
}}
Sir '''Paul McCartney''' (born 18 June 1942) is an English musician who played bass [[guitar]] in [[the Beatles]]. McCartney met [[John Lennon]] in [[Liverpool]] in 1957. He wrote "[[Yesterday (song)|Yesterday]]".

[[Category:1942 births]]
[[Category:Living people]]
[[Category:The Beatles members]]
[[Category:English rock singers]]

[[ru:Маккартни, Пол]]</text>
    </revision>
  </page>
  <page>
    <title>Maasai people</title>
    <ns>0</ns>
    <id>513</id>
    <revision>
      <id>10513</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox ethnic group
| name = Maasai people
| regions = [[Kenya]], [[Tanzania]]
| languages = Maa
| related = Samburu
}}
The '''Maasai''' are a Nilotic people of southern [[Kenya]] and northern [[Tanzania]]. Many Maasai live by herding cattle.

[[Category:Ethnic groups in Kenya]]
[[Category:Nilotic peoples]]

[[sw:Wamasai]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1937 births</title>
    <ns>14</ns>
    <id>514</id>
    <revision>
      <id>10514</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1930s births]]</text>
    </revision>
  </page>
  <page>
    <title>Mountain</title>
    <ns>0</ns>
    <id>515</id>
    <revision>
      <id>10515</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''mountain''' is land that rises steeply above its surroundings. A mountain may be folded, as in the [[Alps]], or built by a [[volcano]].

[[Category:Landforms]]
[[Category:Geology]]

[[sw:Mlima]]</text>
    </revision>
  </page>
  <page>
    <title>Voltaire</title>
    <ns>0</ns>
    <id>516</id>
    <revision>
      <id>10516</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''François-Marie Arouet''' (1694–1778), who wrote as '''Voltaire''', attacked religious intolerance in plays, letters and tales such as ''Candide''. For years Voltaire lived near [[Geneva]]. He died in [[Paris]].

[[Category:1694 births]]
[[Category:Burials at the Panthéon, Paris]]
[[Category:Members of the Académie Française]]

[[fr:Voltaire]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English scientists</title>
    <ns>14</ns>
    <id>517</id>
    <revision>
      <id>10517</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:British scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities and colleges in Kenya</title>
    <ns>14</ns>
    <id>518</id>
    <revision>
      <id>10518</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Universities and colleges by country]]</text>
    </revision>
  </page>
  <page>
    <title>Yandex</title>
    <ns>0</ns>
    <id>519</id>
    <revision>
      <id>10519</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Yandex
| industry = Internet
| founded = 1997
| hq_location = [[Moscow]]
| founder = Arkady Volozh, Ilya Segalovich
}}
'''Yandex''' is a Russian technology company known for its search engine. Yandex also offers maps, taxis and translation.

[[Category:Companies listed on the Moscow Exchange]]
[[Category:Russian brands]]

[[ru:Яндекс]]</text>
    </revision>
  </page>
  <page>
    <title>Yuri Gagarin</title>
    <ns>0</ns>
    <id>520</id>
    <revision>
      <id>10520</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox astronaut
| name = Yuri Gagarin
| birth_date = 9 March 1934
| type = Soviet cosmonaut
| mission = [[Vostok 1]]
}}
'''Yuri Gagarin''' (1934–1968) was a pilot from the [[Soviet Union]] and the first person in space. On 12 April 1961 Gagarin orbited the Earth aboard [[Vostok 1]].

[[Category:1934 births]]
[[Category:Soviet cosmonauts]]
[[Category:Heroes of the Soviet Union]]

[[ru:Гагарин, Юрий Алексеевич]]
[[sw:Yuri Gagarin]]</text>
    </revision>
  </page>
  <page>
    <title>Zero</title>
    <ns>0</ns>
    <id>521</id>
    <redirect title="0" />
    <revision>
      <id>10521</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[0]]</text>
    </revision>
  </page>
  <page>
    <title>Concorde</title>
    <ns>0</ns>
    <id>522</id>
    <revision>
      <id>10522</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox aircraft
| name = Concorde
| type = Supersonic airliner
| manufacturer = BAC and Sud Aviation
| first_flight = 2 March [[1969]]
}}
'''Concorde''' was a supersonic airliner built by [[France]] and the [[United Kingdom]]. [[Air France]] and British Airways flew Concorde from 1976 to 2003.

[[Category:Quadjets]]
[[Category:Supersonic transports]]
[[Category:History of science and technology in the United Kingdom]]

[[fr:Concorde (avion)]]</text>
    </revision>
  </page>
  <page>
    <title>Paris Saint-Germain FC</title>
    <ns>0</ns>
    <id>523</id>
    <revision>
      <id>10523</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football club
| name = Paris Saint-Germain FC
| founded = 1970
| ground = Parc des Princes
| league = Ligue 1
| nickname = Les Parisiens
}}
'''Paris Saint-Germain''' ('''PSG''') is a professional [[association football|football]] club in [[Paris]]. Its fiercest rivalry is with [[Olympique de Marseille|Marseille]].

[[Category:Football clubs in France]]
[[Category:Ligue 1 clubs]]
[[Category:Association football clubs established in 1970]]

[[fr:Paris Saint-Germain Football Club]]</text>
    </revision>
  </page>
  <page>
    <title>Rhine</title>
    <ns>0</ns>
    <id>524</id>
    <revision>
      <id>10524</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river
| name = Rhine
| source1_location = Swiss [[Alps]]
| mouth = North Sea
| subdivision_name1 = [[Switzerland]], [[Germany]], [[France]], Netherlands
}}
The '''Rhine''' rises in [[Switzerland]] and reaches the North Sea in the Netherlands. On the way the Rhine forms part of the border of [[France]] and passes [[Bonn]].

[[Category:Rivers of France]]
[[Category:Rivers of Germany]]
[[Category:International rivers of Europe]]
[[Category:Drainage basins of the North Sea]]

[[de:Rhein]]</text>
    </revision>
  </page>
  <page>
    <title>Radioactivity</title>
    <ns>0</ns>
    <id>525</id>
    <revision>
      <id>10525</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Radioactivity''' is the emission of radiation by unstable atomic nuclei. Henri Becquerel discovered radioactivity in [[Paris]] in 1896.

[[Category:Concepts in physics]]
[[Category:Nuclear physics]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airports in Île-de-France</title>
    <ns>14</ns>
    <id>526</id>
    <revision>
      <id>10526</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Airports in France]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Ethnic groups in Kenya</title>
    <ns>14</ns>
    <id>527</id>
    <revision>
      <id>10527</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Ethnic groups by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1810s births</title>
    <ns>14</ns>
    <id>528</id>
    <revision>
      <id>10528</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Hermitage Museum</title>
    <ns>0</ns>
    <id>529</id>
    <revision>
      <id>10529</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox museum
| name = Hermitage Museum
| established = 1764
| location = [[Saint Petersburg]]
| type = Art museum
}}
The '''State Hermitage Museum''' in [[Saint Petersburg]] grew from paintings bought by Catherine the Great in 1764. The Hermitage occupies the Winter Palace and neighbouring buildings.

[[Category:Art museums and galleries in Saint Petersburg]]
[[Category:1764 establishments in the Russian Empire]]
[[Category:World Heritage Sites in Russia]]

[[ru:Эрмитаж]]</text>
    </revision>
  </page>
  <page>
    <title>Victor Hugo</title>
    <ns>0</ns>
    <id>530</id>
    <revision>
      <id>10530</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Victor Hugo
| birth_date = 26 February 1802
| birth_place = Besançon, [[France]]
| occupation = Poet, novelist
| notableworks = ''[[Les Misérables]]''
}}
'''Victor Hugo''' (1802–1885) was a French poet and novelist, the author of ''[[Les Misérables]]''. Elected to the [[Académie Française]] in 1841, Hugo later spent nineteen years in exile, at first in [[Brussels]]. He returned to [[Paris]] in 1870.

[[Category:1802 births|Hugo, Victor]]
[[Category:19th-century French novelists|Hugo, Victor]]
[[Category:Burials at the Panthéon, Paris|Hugo, Victor]]
[[Category:Members of the Académie Française|Hugo, Victor]]

[[fr:Victor Hugo]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Italian civil engineers</title>
    <ns>14</ns>
    <id>531</id>
    <revision>
      <id>10531</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Civil engineers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1820 ships</title>
    <ns>14</ns>
    <id>532</id>
    <revision>
      <id>10532</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Ships by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1890s births</title>
    <ns>14</ns>
    <id>533</id>
    <revision>
      <id>10533</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Research institutes by country</title>
    <ns>14</ns>
    <id>534</id>
    <revision>
      <id>10534</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1760s births</title>
    <ns>14</ns>
    <id>535</id>
    <revision>
      <id>10535</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:18th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:BBC television shows</title>
    <ns>14</ns>
    <id>536</id>
    <revision>
      <id>10536</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Television series by network]]</text>
    </revision>
  </page>
  <page>
    <title>Austria</title>
    <ns>0</ns>
    <id>537</id>
    <revision>
      <id>10537</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Austria
| capital = [[Vienna]]
| official_languages = [[German language|German]]
| currency = [[Euro]]
| calling_code = +43
}}
'''Austria''' is a landlocked country in the eastern [[Alps]]. The Habsburgs ruled Austria from [[Vienna]] until the end of [[World War I]].

[[Category:Countries in Europe]]
[[Category:Landlocked countries]]
[[Category:Federal republics]]

[[de:Österreich]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airports by country</title>
    <ns>14</ns>
    <id>538</id>
    <revision>
      <id>10538</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers of Bavaria</title>
    <ns>14</ns>
    <id>539</id>
    <revision>
      <id>10539</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Rivers of Germany by state]]</text>
    </revision>
  </page>
  <page>
    <title>Physics</title>
    <ns>0</ns>
    <id>540</id>
    <revision>
      <id>10540</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Physics''' is the science of matter, energy and motion. [[Isaac Newton]] founded classical physics, and [[Max Planck]] and [[Albert Einstein]] began the modern kind.

[[Category:Physical sciences]]
[[Category:Natural sciences]]

[[fr:Physique]]
[[sw:Fizikia]]</text>
    </revision>
  </page>
  <page>
    <title>Goethe's Faust</title>
    <ns>0</ns>
    <id>541</id>
    <revision>
      <id>10541</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Faust''''' is a verse drama in two parts by [[Johann Wolfgang von Goethe|Goethe]]. A scholar makes a bargain with the devil Mephistopheles.

[[Category:1808 plays]]
[[Category:Tragedy plays]]
[[Category:Plays adapted into operas]]

[[de:Goethes Faust]]</text>
    </revision>
  </page>
  <page>
    <title>Leonardo da Vinci</title>
    <ns>0</ns>
    <id>542</id>
    <revision>
      <id>10542</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox artist
| name = Leonardo da Vinci
| birth_date = 15 April 1452
| birth_place = Vinci, Republic of Florence
| movement = High Renaissance
| notable_works = ''[[Mona Lisa]]''
}}
'''Leonardo da Vinci''' (1452–1519) was an Italian painter, engineer and anatomist. He painted the ''[[Mona Lisa]]'', now in the [[Louvre]]. Leonardo spent his last years in [[France]].

[[Category:1452 births]]
[[Category:Italian Renaissance painters]]
[[Category:Italian civil engineers]]

[[fr:Léonard de Vinci]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1942 films</title>
    <ns>14</ns>
    <id>543</id>
    <revision>
      <id>10543</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Films by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Intergovernmental organizations</title>
    <ns>14</ns>
    <id>544</id>
    <revision>
      <id>10544</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1834 births</title>
    <ns>14</ns>
    <id>545</id>
    <revision>
      <id>10545</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1830s births]]</text>
    </revision>
  </page>
  <page>
    <title>USSR</title>
    <ns>0</ns>
    <id>546</id>
    <redirect title="Soviet Union" />
    <revision>
      <id>10546</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Soviet Union]]</text>
    </revision>
  </page>
  <page>
    <title>Charter of the United Nations</title>
    <ns>0</ns>
    <id>547</id>
    <revision>
      <id>10547</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox treaty
| name = Charter of the United Nations
| date_signed = 26 June 1945
| location_signed = San Francisco
| date_effective = 24 October 1945
}}
The '''Charter of the United Nations''' is the treaty that founded the [[United Nations]]. Fifty states signed it in [[California]] in June 1945.

[[Category:Treaties of France]]
[[Category:Treaties of the Soviet Union]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mountains of Tanzania</title>
    <ns>14</ns>
    <id>548</id>
    <revision>
      <id>10548</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Mountains by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1960s births</title>
    <ns>14</ns>
    <id>549</id>
    <revision>
      <id>10549</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Charles de Gaulle</title>
    <ns>0</ns>
    <id>550</id>
    <revision>
      <id>10550</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox officeholder
| name = Charles de Gaulle
| office = President of France
| term_start = 8 January 1959
| birth_date = 22 November 1890
| birth_place = Lille
}}
'''Charles de Gaulle''' (1890–1970) led the Free French from [[London]] during [[World War II]]. He was president of [[France]] from 1959 to 1969. [[Charles de Gaulle Airport|The main airport]] of [[Paris]] bears his name.

[[Category:1890 births]]
[[Category:1970 deaths]]
[[Category:Presidents of France]]
[[Category:French Roman Catholics]]

[[fr:Charles de Gaulle]]</text>
    </revision>
  </page>
  <page>
    <title>Franz Beckenbauer</title>
    <ns>0</ns>
    <id>551</id>
    <revision>
      <id>10551</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football biography
| name = Franz Beckenbauer
| birth_date = 11 September 1945
| birth_place = [[Munich]]
| position = Sweeper
| clubs1 = [[FC Bayern Munich|Bayern Munich]]
}}
'''Franz Beckenbauer''' (1945–2024) was a German footballer who captained [[FC Bayern Munich|Bayern Munich]]. Beckenbauer won the [[FIFA World Cup|World Cup]] as a player in 1974 and as a manager in 1990.

[[Category:1945 births]]
[[Category:FIFA World Cup–winning players]]
[[Category:German men's footballers]]

[[de:Franz Beckenbauer]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Composers</title>
    <ns>14</ns>
    <id>552</id>
    <revision>
      <id>10552</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Musicians]]</text>
    </revision>
  </page>
  <page>
    <title>Unix</title>
    <ns>0</ns>
    <id>553</id>
    <revision>
      <id>10553</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Unix''' is an [[operating system]] begun at [[Bell Labs]] in [[1969]]. Ken Thompson and Dennis Ritchie rewrote Unix in C, which made it easy to port.

[[Category:Operating system families]]
[[Category:Time-sharing operating systems]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German scientists</title>
    <ns>14</ns>
    <id>554</id>
    <revision>
      <id>10554</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Scientists by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Valentina Tereshkova</title>
    <ns>0</ns>
    <id>555</id>
    <revision>
      <id>10555</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox astronaut
| name = Valentina Tereshkova
| birth_date = 6 March 1937
| type = Soviet cosmonaut
| mission = Vostok 6
}}
'''Valentina Tereshkova''' (born 1937) became the first woman in space in 1963, two years after the flight of [[Yuri Gagarin]]. Tereshkova later went into politics in the [[Soviet Union]] and [[Russia]].

[[Category:1937 births]]
[[Category:Living people]]
[[Category:Soviet cosmonauts]]
[[Category:Heroes of the Soviet Union]]

[[ru:Терешкова, Валентина Владимировна]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Theoretical computer science</title>
    <ns>14</ns>
    <id>556</id>
    <revision>
      <id>10556</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Computing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French politicians</title>
    <ns>14</ns>
    <id>557</id>
    <revision>
      <id>10557</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Politicians by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Populated places in France</title>
    <ns>14</ns>
    <id>558</id>
    <revision>
      <id>10558</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Physicists</title>
    <ns>14</ns>
    <id>559</id>
    <revision>
      <id>10559</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Kenyan politicians</title>
    <ns>14</ns>
    <id>560</id>
    <revision>
      <id>10560</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Politicians by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities and colleges in Berlin</title>
    <ns>14</ns>
    <id>561</id>
    <revision>
      <id>10561</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Universities and colleges in Germany by state]]</text>
    </revision>
  </page>
  <page>
    <title>NaN</title>
    <ns>0</ns>
    <id>562</id>
    <revision>
      <id>10562</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Value for undefined numerical results}}
In computing, '''NaN''' ("not a number") is a floating-point value that stands for an undefined result, such as [[0|zero]] divided by zero. A NaN is not equal even to itself. Both [[C++]] and [[Python (programming language)|Python]] can test for it.

[[Category:Computer arithmetic]]
[[Category:Floating point]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Computer arithmetic</title>
    <ns>14</ns>
    <id>563</id>
    <revision>
      <id>10563</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Computing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:16th-century births</title>
    <ns>14</ns>
    <id>564</id>
    <revision>
      <id>10564</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Births by century]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in Germany</title>
    <ns>14</ns>
    <id>565</id>
    <revision>
      <id>10565</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Association football clubs by country]]</text>
    </revision>
  </page>
  <page>
    <title>French Foreign Legion</title>
    <ns>0</ns>
    <id>566</id>
    <revision>
      <id>10566</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military unit
| name = French Foreign Legion
| dates = 1831–present
| country = [[France]]
| type = Foreign legion
| battles = [[World War I]], [[World War II]]
}}
The '''French Foreign Legion''' is a corps of the army of [[France]] that accepts foreign recruits. Raised in 1831, the Legion was long based in Algeria.

[[Category:Military units and formations established in 1831]]
[[Category:Military units and formations of World War II]]

[[fr:Légion étrangère]]</text>
    </revision>
  </page>
  <page>
    <title>Secretariat (horse)</title>
    <ns>0</ns>
    <id>567</id>
    <revision>
      <id>10567</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox racehorse
| name = Secretariat
| sire = Bold Ruler
| dam = Somethingroyal
| foaled = 1970
| country = [[United States]]
}}
'''Secretariat''' (1970–1989) was an American racehorse that won the Triple Crown in 1973. Secretariat took the Belmont Stakes by 31 lengths.

[[Category:1970 racehorse births]]
[[Category:Kentucky Derby winners]]</text>
    </revision>
  </page>
  <page>
    <title>Casablanca (film)</title>
    <ns>0</ns>
    <id>568</id>
    <revision>
      <id>10568</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox film
| name = Casablanca
| director = Michael Curtiz
| starring = Humphrey Bogart, Ingrid Bergman
| released = 1942
| language = English
}}
'''''Casablanca''''' is an American romantic drama set in Morocco during [[World War II]]. A nightclub owner meets again the woman he loved in [[Paris]].

[[Category:1942 films]]
[[Category:English-language films]]
[[Category:Best Picture Academy Award winners]]</text>
    </revision>
  </page>
  <page>
    <title>Wolfgang Amadeus Mozart</title>
    <ns>0</ns>
    <id>569</id>
    <revision>
      <id>10569</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Wolfgang Amadeus Mozart''' (1756–1791) composed more than 600 works, among them the [[opera]] ''[[The Magic Flute]]''. Born in Salzburg, Mozart toured [[Paris]] and [[London]] as a child and settled in [[Vienna]] in 1781.

[[Category:1756 births]]
[[Category:Austrian classical composers]]
[[Category:Composers for piano]]

[[de:Wolfgang Amadeus Mozart]]</text>
    </revision>
  </page>
  <page>
    <title>Geneva</title>
    <ns>0</ns>
    <id>570</id>
    <revision>
      <id>10570</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Geneva
| settlement_type = Municipality
| subdivision_name = [[Switzerland]]
| timezone = CET
}}
'''Geneva''' is a French-speaking city in [[Switzerland]], at the point where the Rhône leaves its lake. The [[World Health Organization]] and many offices of the [[United Nations]] are in Geneva, and [[CERN]] is nearby.

[[Category:Cities in Switzerland]]
[[Category:Populated places on the Rhône]]

[[fr:Genève]]</text>
    </revision>
  </page>
  <page>
    <title>Farrokh Bulsara</title>
    <ns>0</ns>
    <id>571</id>
    <redirect title="Freddie Mercury" />
    <revision>
      <id>10571</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Freddie Mercury]]</text>
    </revision>
  </page>
  <page>
    <title>Max Planck</title>
    <ns>0</ns>
    <id>572</id>
    <revision>
      <id>10572</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox scientist
| name = Max Planck
| birth_date = 23 April 1858
| birth_place = Kiel
| fields = [[Physics]]
| known_for = Quantum theory
| workplaces = [[Humboldt University of Berlin|University of Berlin]]
}}
'''Max Planck''' (1858–1947) was a German physicist who proposed in 1900 that energy is emitted in quanta. Planck taught in [[Berlin]], where he was a friend of [[Albert Einstein]]. The [[Max Planck Society]] is named for him.

[[Category:1858 births]]
[[Category:Nobel laureates in Physics]]
[[Category:Foreign members of the Royal Society]]
[[Category:German theoretical physicists]]

[[de:Max Planck]]</text>
    </revision>
  </page>
  <page>
    <title>Euro</title>
    <ns>0</ns>
    <id>573</id>
    <revision>
      <id>10573</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox currency
| name = Euro
| iso_code = EUR
| using_countries = [[France]], [[Germany]], [[Italy]] and others
| subunit_name_1 = Cent
}}
The '''euro''' is the currency of most states of the European Union. Notes and coins of the euro came into use in 2002.

[[Category:Currencies of Europe]]
[[Category:Circulating currencies]]

[[fr:Euro]]</text>
    </revision>
  </page>
  <page>
    <title>HMS Beagle</title>
    <ns>0</ns>
    <id>574</id>
    <revision>
      <id>10574</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox ship
| name = HMS Beagle
| builder = Woolwich Dockyard
| launched = 1820
| fate = Sold in 1870
}}
'''HMS ''Beagle''''' was a survey ship of the Royal Navy, launched on the [[River Thames|Thames]]. On her second voyage she carried [[Charles Darwin]] to [[Brazil]] and the Galápagos.

[[Category:1820 ships]]
[[Category:Ships built in the United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1756 births</title>
    <ns>14</ns>
    <id>575</id>
    <revision>
      <id>10575</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1750s births]]</text>
    </revision>
  </page>
  <page>
    <title>CDU</title>
    <ns>0</ns>
    <id>576</id>
    <redirect title="Christian Democratic Union of Germany" />
    <revision>
      <id>10576</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Christian Democratic Union of Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Apollo 11</title>
    <ns>0</ns>
    <id>577</id>
    <revision>
      <id>10577</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox spaceflight
| name = Apollo 11
| mission_type = Crewed lunar landing
| operator = [[NASA]]
| launch_date = July 16, [[1969]]
}}
'''Apollo 11''' was the first flight to land people on the [[Moon]]. [[Neil Armstrong]] and Buzz Aldrin went down to the surface while Michael Collins stayed in orbit.

[[Category:Spacecraft launched in 1969]]
[[Category:Human spaceflights]]
[[Category:Space Race]]
[[Category:NASA missions]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Tire manufacturers</title>
    <ns>14</ns>
    <id>578</id>
    <revision>
      <id>10578</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Automotive companies]]</text>
    </revision>
  </page>
  <page>
    <title>Discovery</title>
    <ns>0</ns>
    <id>579</id>
    <revision>
      <id>10579</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Discovery''' may refer to:
* [[Discovery (Daft Punk album)|''Discovery'' (Daft Punk album)]], 2001
* [[Space Shuttle Discovery|Space Shuttle ''Discovery'']]
* [[Discovery (law)]], a stage of a lawsuit

{{dab}}</text>
    </revision>
  </page>
  <page>
    <title>Alan Turing</title>
    <ns>0</ns>
    <id>580</id>
    <revision>
      <id>10580</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|English computer scientist (1912–1954)}}
{{Infobox scientist
| name = Alan Turing
| birth_date = 23 June 1912
| birth_place = [[London]]
| fields = [[Mathematics]], [[computer science]]
| known_for = Turing machine
}}
'''Alan Turing''' (1912–1954) was an English mathematician and a founder of [[computer science]]. During [[World War II]], Turing broke German ciphers at Bletchley Park. The [[Turing Award]] commemorates him.

[[Category:1912 births|Turing, Alan]]
[[Category:English mathematicians|Turing, Alan]]
[[Category:Fellows of the Royal Society|Turing, Alan]]
[[Category:Computer designers|Turing, Alan]]

[[de:Alan Turing]]</text>
    </revision>
  </page>
  <page>
    <title>Bill Gates</title>
    <ns>0</ns>
    <id>581</id>
    <revision>
      <id>10581</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person
| name = Bill Gates
| birth_date = October 28, 1955
| birth_place = Seattle, Washington
| occupation = Businessman
| known_for = Co-founding [[Microsoft]]
}}
'''William Henry Gates III''' (born October 28, 1955) is an American businessman who founded [[Microsoft]] with Paul Allen. Gates has given large sums to the fight against [[malaria]].

[[Category:1955 births]]
[[Category:Living people]]
[[Category:American technology company founders]]
[[Category:Presidential Medal of Freedom recipients]]

[[ru:Гейтс, Билл]]
[[sw:Bill Gates]]</text>
    </revision>
  </page>
  <page>
    <title>Car</title>
    <ns>0</ns>
    <id>582</id>
    <revision>
      <id>10582</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''car''' is a motor vehicle for carrying a few people by road. [[Carl Benz]] patented a car in 1886.

[[Category:Transport]]
[[Category:German inventions]]

[[de:Automobil]]</text>
    </revision>
  </page>
  <page>
    <title>Stockholm</title>
    <ns>0</ns>
    <id>583</id>
    <revision>
      <id>10583</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Stockholm
| settlement_type = Capital city
| subdivision_name = Sweden
| timezone = CET
}}
'''Stockholm''' is the capital of Sweden, built on [[island]]s where Lake Mälaren meets the Baltic. All the [[Nobel Prize]]s but the one for peace are presented in Stockholm.

[[Category:Capitals in Europe]]
[[Category:Port cities and towns of the Baltic Sea]]
[[Category:Host cities of the Summer Olympic Games]]

[[de:Stockholm]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Deaths from leukemia</title>
    <ns>14</ns>
    <id>584</id>
    <revision>
      <id>10584</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Deaths from cancer]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1918 births</title>
    <ns>14</ns>
    <id>585</id>
    <revision>
      <id>10585</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1910s births]]</text>
    </revision>
  </page>
  <page>
    <title>Russian Academy of Sciences</title>
    <ns>0</ns>
    <id>586</id>
    <revision>
      <id>10586</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Russian Academy of Sciences''' was established by [[Peter the Great]] in [[Saint Petersburg]] in 1724. It moved to [[Moscow]] in 1934.

[[Category:National academies]]
[[Category:Organizations based in Moscow]]

[[ru:Российская академия наук]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1971 singles</title>
    <ns>14</ns>
    <id>587</id>
    <revision>
      <id>10587</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Singles by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French women singers</title>
    <ns>14</ns>
    <id>588</id>
    <revision>
      <id>10588</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Singers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1947 singles</title>
    <ns>14</ns>
    <id>589</id>
    <revision>
      <id>10589</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Singles by year]]</text>
    </revision>
  </page>
  <page>
    <title>Danube</title>
    <ns>0</ns>
    <id>590</id>
    <revision>
      <id>10590</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river
| name = Danube
| source1_location = Black Forest
| mouth = Black Sea
}}
The '''Danube''' is the longest [[river]] in Europe after the [[Volga]]. It runs from [[Germany]] through [[Vienna]], Budapest and Belgrade to the Black Sea.

[[Category:Rivers of Bavaria]]
[[Category:International rivers of Europe]]

[[de:Donau]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Pop music groups by nationality</title>
    <ns>14</ns>
    <id>591</id>
    <revision>
      <id>10591</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Pop music groups]]</text>
    </revision>
  </page>
  <page>
    <title>UN Charter</title>
    <ns>0</ns>
    <id>592</id>
    <redirect title="Charter of the United Nations" />
    <revision>
      <id>10592</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Charter of the United Nations]]</text>
    </revision>
  </page>
  <page>
    <title>1969</title>
    <ns>0</ns>
    <id>593</id>
    <revision>
      <id>10593</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''1969''' was a common year that began on a Wednesday. In that year [[Concorde]] first flew, [[Apollo 11]] reached the [[Moon]] and [[Linus Torvalds]] was born.

[[Category:Years]]
[[Category:1960s]]</text>
    </revision>
  </page>
  <page>
    <title>C plus plus</title>
    <ns>0</ns>
    <id>594</id>
    <redirect title="C++" />
    <revision>
      <id>10594</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[C++]]</text>
    </revision>
  </page>
  <page>
    <title>Lion</title>
    <ns>0</ns>
    <id>595</id>
    <revision>
      <id>10595</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Speciesbox
| genus = Panthera
| species = leo
| authority = (Linnaeus, 1758)
}}
The '''lion''' (''Panthera leo'') is a large cat of Africa and India. Lions live in prides and are common in the [[Serengeti National Park|Serengeti]].

[[Category:Mammals of Africa]]
[[Category:Mammals described in 1758]]

[[es:Panthera leo]]
[[fr:Lion]]
[[ja:ライオン]]
[[sw:Simba]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1822 births</title>
    <ns>14</ns>
    <id>596</id>
    <revision>
      <id>10596</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1820s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1815 births</title>
    <ns>14</ns>
    <id>597</id>
    <revision>
      <id>10597</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1810s births]]</text>
    </revision>
  </page>
  <page>
    <title>France</title>
    <ns>0</ns>
    <id>598</id>
    <revision>
      <id>10598</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Western Europe}}
{{Infobox country
| name = France
| capital = [[Paris]]
| official_languages = [[French language|French]]
| currency = [[Euro]]
| calling_code = +33
}}
'''France''', officially the '''French Republic''', is a country in western Europe. Its neighbours include [[Germany]], [[Switzerland]] and [[Italy]]. The largest cities of France are [[Paris]], [[Marseille]] and [[Lyon]].

[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]
[[Category:Member states of NATO]]
[[Category:French-speaking countries and territories]]

[[fr:France]]
[[sw:Ufaransa]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1869 Russian novels</title>
    <ns>14</ns>
    <id>599</id>
    <revision>
      <id>10599</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1869 novels]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Science</title>
    <ns>14</ns>
    <id>600</id>
    <revision>
      <id>10600</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>IPhone</title>
    <ns>0</ns>
    <id>601</id>
    <revision>
      <id>10601</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Lowercase title}}
{{Infobox information appliance
| name = IPhone
| developer = [[Apple Inc.|Apple]]
| type = Smartphone
| releasedate = 2007
}}
The '''iPhone''' is a line of smartphones made by [[Apple Inc.|Apple]]. [[Steve Jobs]] showed the first model in January 2007.

[[Category:Products introduced in 2007]]
[[Category:Smartphones]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1922 births</title>
    <ns>14</ns>
    <id>602</id>
    <revision>
      <id>10602</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1920s births]]</text>
    </revision>
  </page>
  <page>
    <title>Daimler AG</title>
    <ns>0</ns>
    <id>603</id>
    <redirect title="Mercedes-Benz Group" />
    <revision>
      <id>10603</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mercedes-Benz Group]]</text>
    </revision>
  </page>
  <page>
    <title>Charles de Gaulle Airport</title>
    <ns>0</ns>
    <id>604</id>
    <revision>
      <id>10604</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox airport
| name = Charles de Gaulle Airport
| IATA = CDG
| ICAO = LFPG
| city-served = [[Paris]]
| opened = 1974
}}
'''Charles de Gaulle Airport''' is the main international [[airport]] of [[Paris]] and the principal hub of [[Air France]]. It opened in 1974 and is named after [[Charles de Gaulle]].

[[Category:Airports in Île-de-France]]
[[Category:Airports established in 1974]]

[[fr:Aéroport de Paris-Charles-de-Gaulle]]</text>
    </revision>
  </page>
  <page>
    <title>Sherlock Holmes</title>
    <ns>0</ns>
    <id>605</id>
    <revision>
      <id>10605</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox character
| name = Sherlock Holmes
| creator = [[Arthur Conan Doyle]]
| first = ''A Study in Scarlet''
| occupation = Consulting detective
}}
'''Sherlock Holmes''' is a fictional detective created by [[Arthur Conan Doyle]] in 1887. Holmes lives in Baker Street, [[London]], and solves cases such as ''[[The Hound of the Baskervilles]]''.

[[Category:Literary characters introduced in 1887]]
[[Category:Fictional English people]]

[[fr:Sherlock Holmes]]</text>
    </revision>
  </page>
  <page>
    <title>Volkswagen</title>
    <ns>0</ns>
    <id>606</id>
    <revision>
      <id>10606</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Volkswagen
| industry = Automotive
| founded = 1937
| hq_location = Wolfsburg
}}
'''Volkswagen''' ('''VW''') is a [[car]] manufacturer in Wolfsburg, [[Germany]]. After [[World War II]], Volkswagen grew on the success of the [[Volkswagen Beetle|Beetle]].

[[Category:Car manufacturers of Germany]]
[[Category:German brands]]

[[de:Volkswagen]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Natural sciences</title>
    <ns>14</ns>
    <id>607</id>
    <revision>
      <id>10607</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Madiba</title>
    <ns>0</ns>
    <id>608</id>
    <redirect title="Nelson Mandela" />
    <revision>
      <id>10608</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nelson Mandela]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Singers</title>
    <ns>14</ns>
    <id>609</id>
    <revision>
      <id>10609</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Musicians]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Films by year</title>
    <ns>14</ns>
    <id>610</id>
    <revision>
      <id>10610</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Manufacturing companies</title>
    <ns>14</ns>
    <id>611</id>
    <revision>
      <id>10611</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Companies by industry]]</text>
    </revision>
  </page>
  <page>
    <title>London</title>
    <ns>0</ns>
    <id>612</id>
    <revision>
      <id>10612</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of the United Kingdom}}
{{Infobox settlement
| name = London
| settlement_type = Capital city
| subdivision_name = [[United Kingdom]]
| timezone = GMT
| subdivision_name1 = England
}}
'''London''' is the capital of the [[United Kingdom]], founded by the Romans on the [[River Thames]]. The [[BBC]] and the [[Royal Society]] are based in London. It held the [[Olympic Games]] in 1908, 1948 and 2012.

[[Category:Capitals in Europe]]
[[Category:Port cities and towns in England]]
[[Category:Host cities of the Summer Olympic Games]]

[[es:Londres]]
[[fi:Lontoo]]
[[ja:ロンドン]]
[[ru:Лондон]]
[[sw:London]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1980 software</title>
    <ns>14</ns>
    <id>613</id>
    <revision>
      <id>10613</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Software by year]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>614</id>
    <revision>
      <id>10614</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Mercury''' most often refers to:
* [[Mercury (planet)]], the planet nearest the Sun
* [[Mercury (element)]], a liquid metal
* [[Mercury (mythology)]], a Roman god

== People ==
* [[Freddie Mercury]] (1946–1991), British singer

{{disambiguation}}

[[de:Merkur]]
[[fr:Mercure]]
[[ru:Меркурий (значения)]]</text>
    </revision>
  </page>
  <page>
    <title>Napoleon Bonaparte</title>
    <ns>0</ns>
    <id>615</id>
    <redirect title="Napoleon" />
    <revision>
      <id>10615</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Napoleon]]</text>
    </revision>
  </page>
  <page>
    <title>Category:BBC television dramas</title>
    <ns>14</ns>
    <id>616</id>
    <revision>
      <id>10616</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:BBC television shows]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1915 births</title>
    <ns>14</ns>
    <id>617</id>
    <revision>
      <id>10617</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1910s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Alumni by university or college in England</title>
    <ns>14</ns>
    <id>618</id>
    <revision>
      <id>10618</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Alumni by university or college]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Africa</title>
    <ns>14</ns>
    <id>619</id>
    <revision>
      <id>10619</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Countries by continent]]</text>
    </revision>
  </page>
  <page>
    <title>University of Cambridge</title>
    <ns>0</ns>
    <id>620</id>
    <revision>
      <id>10620</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university
| name = University of Cambridge
| established = 1209
| type = Public
| city = [[Cambridge]]
| country = England
}}
The '''University of Cambridge''' is a collegiate [[university]] founded in 1209 by scholars who had left Oxford. [[Isaac Newton]], [[Charles Darwin]] and [[Alan Turing]] all studied there.

[[Category:Public universities]]
[[Category:Educational institutions established in the 13th century]]

[[ru:Кембриджский университет]]
[[sw:Chuo Kikuu cha Cambridge]]</text>
    </revision>
  </page>
  <page>
    <title>Warsaw</title>
    <ns>0</ns>
    <id>621</id>
    <revision>
      <id>10621</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Warsaw
| settlement_type = Capital city
| subdivision_name = Poland
| timezone = CET
}}
'''Warsaw''' is the capital of Poland, on the Vistula. Much of Warsaw was rebuilt after [[World War II]]. [[Marie Curie]] was born there.

[[Category:Capitals in Europe]]
[[Category:Populated places on the Vistula]]

[[ru:Варшава]]</text>
    </revision>
  </page>
  <page>
    <title>Battle of Stalingrad</title>
    <ns>0</ns>
    <id>622</id>
    <revision>
      <id>10622</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military conflict
| name = Battle of Stalingrad
| date = 1942–1943
| place = Stalingrad, [[Soviet Union]]
| result = Soviet victory
}}
In the '''Battle of Stalingrad''', the [[Red Army]] surrounded a German army in a city on the [[Volga]]. It was a turning point of [[World War II]].

[[Category:Battles involving Germany]]
[[Category:20th-century conflicts]]</text>
    </revision>
  </page>
  <page>
    <title>English language</title>
    <ns>0</ns>
    <id>623</id>
    <revision>
      <id>10623</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox language
| name = English language
| states = [[United Kingdom]], [[United States]]
| familycolor = Indo-European
| script = Latin
| iso1 = en
}}
'''English''' is a West Germanic [[language]] that arose in early medieval England. Much of its vocabulary comes from [[French language|French]] and [[Latin]].

[[Category:Languages of Kenya]]
[[Category:Subject–verb–object languages]]

[[sw:Kiingereza]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Scientists</title>
    <ns>14</ns>
    <id>624</id>
    <revision>
      <id>10624</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People by occupation]]
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Liverpool F.C.</title>
    <ns>0</ns>
    <id>625</id>
    <revision>
      <id>10625</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football club
| name = Liverpool F.C.
| founded = 1892
| ground = Anfield
| league = Premier League
| nickname = The Reds
}}
'''Liverpool Football Club''' has played at Anfield in [[Liverpool]] since 1892. The club won its first European Cup in [[Rome]] in 1977.

[[Category:Premier League clubs]]
[[Category:UEFA Champions League winning clubs]]

[[de:FC Liverpool]]
[[sw:Liverpool F.C.]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Populated places in Kenya</title>
    <ns>14</ns>
    <id>626</id>
    <revision>
      <id>10626</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Populated places by country]]</text>
    </revision>
  </page>
  <page>
    <title>Jomo Kenyatta</title>
    <ns>0</ns>
    <id>627</id>
    <revision>
      <id>10627</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox officeholder
| name = Jomo Kenyatta
| office = President of Kenya
| term_start = 12 December 1964
| birth_date = c. 1897
}}
'''Jomo Kenyatta''' (c. 1897 – 1978) led [[Kenya]] at independence and was its first president. Kenyatta studied in [[London]] in the 1930s. He died in [[Mombasa]] and is buried in [[Nairobi]].

[[Category:1978 deaths]]
[[Category:Presidents of Kenya]]
[[Category:Kikuyu people]]

[[sw:Jomo Kenyatta]]</text>
    </revision>
  </page>
  <page>
    <title>Waterloo</title>
    <ns>0</ns>
    <id>628</id>
    <revision>
      <id>10628</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Waterloo''' may refer to:
* [[Battle of Waterloo]], 1815
* [[Waterloo, Belgium]], a town
* [[Waterloo (song)|"Waterloo" (song)]], by ABBA

{{Disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Category:Languages of Kenya</title>
    <ns>14</ns>
    <id>629</id>
    <revision>
      <id>10629</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Languages by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Politicians by nationality</title>
    <ns>14</ns>
    <id>630</id>
    <revision>
      <id>10630</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Concepts in physics</title>
    <ns>14</ns>
    <id>631</id>
    <revision>
      <id>10631</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Physical sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Karl Benz</title>
    <ns>0</ns>
    <id>632</id>
    <redirect title="Carl Benz" />
    <revision>
      <id>10632</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Carl Benz]]</text>
    </revision>
  </page>
  <page>
    <title>Leo Tolstoy</title>
    <ns>0</ns>
    <id>633</id>
    <revision>
      <id>10633</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Leo Tolstoy
| birth_date = 9 September 1828
| birth_place = Yasnaya Polyana
| occupation = Novelist
| notableworks = ''[[War and Peace]]''
}}
Count '''Leo Tolstoy''' (1828–1910) was a Russian writer, the author of ''[[War and Peace]]'' and ''Anna Karenina''. Tolstoy lived mainly on his estate south of [[Moscow]].

{{Persondata
|NAME=Tolstoy, Leo
|SHORT DESCRIPTION=Russian novelist
|DATE OF BIRTH=9 September 1828
}}

[[Category:1828 births]]
[[Category:Russian novelists]]
[[Category:Corresponding members of the Saint Petersburg Academy of Sciences]]

[[ru:Толстой, Лев Николаевич]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1969 albums</title>
    <ns>14</ns>
    <id>634</id>
    <revision>
      <id>10634</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Albums by year]]</text>
    </revision>
  </page>
  <page>
    <title>Gazprom</title>
    <ns>0</ns>
    <id>635</id>
    <revision>
      <id>10635</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Gazprom
| industry = Oil and gas
| founded = 1989
| hq_location = [[Saint Petersburg]]
}}
'''Gazprom''' is a natural gas company controlled by the government of [[Russia]]. Gazprom was created from the gas ministry of the [[Soviet Union]] and sponsors [[FC Zenit Saint Petersburg|Zenit]].

[[Category:Government-owned companies]]
[[Category:Companies listed on the Moscow Exchange]]
[[Category:Russian brands]]

[[ru:Газпром]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Wars involving France</title>
    <ns>14</ns>
    <id>636</id>
    <revision>
      <id>10636</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Wars by country]]</text>
    </revision>
  </page>
  <page>
    <title>Nature (journal)</title>
    <ns>0</ns>
    <id>637</id>
    <revision>
      <id>10637</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox journal
| name = Nature
| discipline = Natural sciences
| frequency = Weekly
| history = 1869–present
}}
'''''Nature''''' is a weekly scientific journal founded in [[London]] in 1869. The double helix of [[DNA]] was announced in ''Nature'' in 1953.

[[Category:Nature Research academic journals]]
[[Category:Weekly journals]]
[[Category:History of science and technology in the United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Beatles</title>
    <ns>0</ns>
    <id>638</id>
    <redirect title="The Beatles" />
    <revision>
      <id>10638</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Beatles]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Plays by year</title>
    <ns>14</ns>
    <id>639</id>
    <revision>
      <id>10639</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airlines of Germany</title>
    <ns>14</ns>
    <id>640</id>
    <revision>
      <id>10640</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Airlines by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Singles by year</title>
    <ns>14</ns>
    <id>641</id>
    <revision>
      <id>10641</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Works]]</text>
    </revision>
  </page>
  <page>
    <title>Treaty of Versailles</title>
    <ns>0</ns>
    <id>642</id>
    <revision>
      <id>10642</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox treaty
| name = Treaty of Versailles
| date_signed = 28 June 1919
| location_signed = Versailles
| date_effective = 10 January 1920
}}
The '''Treaty of Versailles''' made peace between [[Germany]] and the Allies after [[World War I]]. It imposed reparations and set up the League of Nations.

[[Category:Treaties concluded in 1919]]
[[Category:Treaties of France]]

[[fr:Traité de Versailles]]</text>
    </revision>
  </page>
  <page>
    <title>Newspaper</title>
    <ns>0</ns>
    <id>643</id>
    <revision>
      <id>10643</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''newspaper''' is a regular publication that reports current events. ''[[The Times]]'' and ''[[Le Monde]]'' are examples.

[[Category:Mass media]]
[[Category:Publishing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Research institutes in the United States</title>
    <ns>14</ns>
    <id>644</id>
    <revision>
      <id>10644</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Research institutes by country]]</text>
    </revision>
  </page>
  <page>
    <title>Tanzania</title>
    <ns>0</ns>
    <id>645</id>
    <revision>
      <id>10645</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Tanzania
| capital = Dodoma
| official_languages = [[Swahili language|Swahili]], [[English language|English]]
| currency = Tanzanian shilling
| calling_code = +255
}}
'''Tanzania''' is an East African country formed in 1964 by the union of Tanganyika and [[Zanzibar]], under [[Julius Nyerere]]. The largest city in Tanzania is [[Dar es Salaam]].

[[Category:Countries in Africa]]
[[Category:Member states of the United Nations]]
[[Category:Swahili-speaking countries and territories]]

[[de:Tansania]]
[[sw:Tanzania]]</text>
    </revision>
  </page>
  <page>
    <title>Angela Merkel</title>
    <ns>0</ns>
    <id>646</id>
    <revision>
      <id>10646</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox officeholder
| name = Angela Merkel
| office = Chancellor of Germany
| term_start = 22 November 2005
| birth_date = 17 July 1954
| birth_place = [[Hamburg]]
| party = [[CDU]]
}}
'''Angela Merkel''' (born 17 July 1954) is a German retired politician who was chancellor of [[Germany]] from 2005 to 2021. Trained in [[physics]], Merkel entered the [[Bundestag]] in 1990 and led the [[Christian Democratic Union of Germany|Christian Democrats]] for eighteen years.

[[Category:1954 births]]
[[Category:Living people]]
[[Category:Chancellors of Germany]]
[[Category:German Lutherans]]

[[de:Angela Merkel]]
[[sw:Angela Merkel]]</text>
    </revision>
  </page>
  <page>
    <title>First World War</title>
    <ns>0</ns>
    <id>647</id>
    <redirect title="World War I" />
    <revision>
      <id>10647</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World War I]]</text>
    </revision>
  </page>
  <page>
    <title>Moscow</title>
    <ns>0</ns>
    <id>648</id>
    <revision>
      <id>10648</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Moscow
| settlement_type = Federal city
| subdivision_name = [[Russia]]
| timezone = MSK
}}
'''Moscow''' is the capital of [[Russia]], first mentioned in 1147. [[Napoleon]] occupied Moscow in 1812. The [[Trans-Siberian Railway]] starts there.

[[Category:Capitals in Europe]]
[[Category:Federal cities of Russia]]
[[Category:Host cities of the Summer Olympic Games]]

[[ar:موسكو]]
[[es:Moscú]]
[[ru:Москва]]</text>
    </revision>
  </page>
  <page>
    <title>Kenyan shilling</title>
    <ns>0</ns>
    <id>649</id>
    <revision>
      <id>10649</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox currency
| name = Kenyan shilling
| iso_code = KES
| using_countries = [[Kenya]]
| subunit_name_1 = Cent
}}
The '''shilling''' is the currency of [[Kenya]]. It replaced the East African shilling in 1966.

[[Category:Currencies of Africa]]
[[Category:Circulating currencies]]

[[sw:Shilingi ya Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Airbus</title>
    <ns>0</ns>
    <id>650</id>
    <revision>
      <id>10650</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Airbus
| industry = Aerospace
| founded = 1970
| hq_location = Blagnac, [[France]]
}}
'''Airbus''' is a European builder of airliners, helicopters and satellites. Airbus assembles aircraft in Toulouse and [[Hamburg]], and developed the [[Airbus A380|A380]].

[[Category:Multinational aircraft manufacturers]]
[[Category:Companies listed on Euronext Paris]]
[[Category:Multinational companies]]

[[fr:Airbus]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Battles involving Germany</title>
    <ns>14</ns>
    <id>651</id>
    <revision>
      <id>10651</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Wars involving Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Bohemian Rhapsody</title>
    <ns>0</ns>
    <id>652</id>
    <revision>
      <id>10652</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox song
| name = Bohemian Rhapsody
| artist = [[Queen (band)|Queen]]
| released = 1975
| writer = [[Freddie Mercury]]
| album = ''A Night at the Opera''
}}
"'''Bohemian Rhapsody'''" is a six-minute song that [[Freddie Mercury]] wrote for [[Queen (band)|Queen]]. It mixes ballad, mock [[opera]] and hard rock.

[[Category:1975 singles]]
[[Category:UK singles chart number-one singles]]</text>
    </revision>
  </page>
  <page>
    <title>Rock music</title>
    <ns>0</ns>
    <id>653</id>
    <revision>
      <id>10653</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox music genre
| name = Rock music
| stylistic_origins = Rock and roll, blues
| cultural_origins = 1950s, [[United States]]
| instruments = Electric [[guitar]], drums
}}
'''Rock''' is a kind of popular music built around the electric [[guitar]]. [[The Beatles]] and [[Queen (band)|Queen]] are among the best-known rock bands.

[[Category:Music genres]]
[[Category:Popular music]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1832 births</title>
    <ns>14</ns>
    <id>654</id>
    <revision>
      <id>10654</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1830s births]]</text>
    </revision>
  </page>
  <page>
    <title>Tetris</title>
    <ns>0</ns>
    <id>655</id>
    <revision>
      <id>10655</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox video game
| name = Tetris
| designer = Alexey Pajitnov
| genre = Puzzle
| modes = Single-player
}}
'''''Tetris''''' is a puzzle [[video game]] created in [[Moscow]] in the mid-1980s. The player turns falling pieces to fill rows.

[[Category:Puzzle video games]]
[[Category:Cross-platform software]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Sports venues in Germany</title>
    <ns>14</ns>
    <id>656</id>
    <revision>
      <id>10656</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Sports venues by country]]</text>
    </revision>
  </page>
  <page>
    <title>John Lennon</title>
    <ns>0</ns>
    <id>657</id>
    <revision>
      <id>10657</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox musical artist
| name = John Lennon
| birth_date = 9 October 1940
| birth_place = [[Liverpool]]
| genre = [[Rock music|Rock]]
| years_active = 1956–1980
}}
'''John Lennon''' (1940–1980) was an English singer and songwriter who founded [[the Beatles]]. Lennon wrote many songs with [[Paul McCartney]] and, on his own, recorded "[[Imagine (song)|Imagine]]". He was shot dead in [[New York City]].

[[Category:1940 births]]
[[Category:The Beatles members]]
[[Category:English rock singers]]

[[de:John Lennon]]</text>
    </revision>
  </page>
  <page>
    <title>Not a number</title>
    <ns>0</ns>
    <id>658</id>
    <redirect title="NaN" />
    <revision>
      <id>10658</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NaN]]</text>
    </revision>
  </page>
  <page>
    <title>Bundestag</title>
    <ns>0</ns>
    <id>659</id>
    <revision>
      <id>10659</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox legislature
| name = Bundestag
| foundation = 1949
| meeting_place = Reichstag building, [[Berlin]]
| term_length = Four years
}}
The '''Bundestag''' is the federal parliament of [[Germany]] and elects the chancellor. The Bundestag moved from [[Bonn]] to [[Berlin]] in 1999.

[[Category:National legislatures]]
[[Category:1949 establishments in West Germany]]
[[Category:Organisations based in Berlin]]

[[de:Deutscher Bundestag]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Genetics</title>
    <ns>14</ns>
    <id>660</id>
    <revision>
      <id>10660</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Natural sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Car manufacturers of France</title>
    <ns>14</ns>
    <id>661</id>
    <revision>
      <id>10661</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Motor vehicle manufacturers of France]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1950s births</title>
    <ns>14</ns>
    <id>662</id>
    <revision>
      <id>10662</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>RMS Titanic</title>
    <ns>0</ns>
    <id>663</id>
    <redirect title="Titanic" />
    <revision>
      <id>10663</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Titanic]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German Lutherans</title>
    <ns>14</ns>
    <id>664</id>
    <revision>
      <id>10664</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Lutherans]]</text>
    </revision>
  </page>
  <page>
    <title>Mathematics</title>
    <ns>0</ns>
    <id>665</id>
    <revision>
      <id>10665</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Mathematics''' is the study of number, shape and structure by means of proof. [[Physics]] and [[computer science]] both depend on mathematics.

[[Category:Formal sciences]]
[[Category:Main topic articles]]

[[sw:Hisabati]]</text>
    </revision>
  </page>
  <page>
    <title>Category:19th-century French novelists</title>
    <ns>14</ns>
    <id>666</id>
    <revision>
      <id>10666</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:French novelists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1969 births</title>
    <ns>14</ns>
    <id>667</id>
    <revision>
      <id>10667</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1960s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Landforms</title>
    <ns>14</ns>
    <id>668</id>
    <revision>
      <id>10668</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Geology]]</text>
    </revision>
  </page>
  <page>
    <title>Zinedine Zidane</title>
    <ns>0</ns>
    <id>669</id>
    <revision>
      <id>10669</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox football biography
| name = Zinedine Zidane
| birth_date = {{birth date and age|1972|6|23|df=y}}
| birth_place = [[Marseille]]
| position = Midfielder
| clubs1 = Cannes
}}
'''Zinedine Zidane''' (born 23 June 1972) is a French former [[association football|footballer]] from [[Marseille]]. He scored twice against Brazil in the final of the [[1998 FIFA World Cup]]. Zidane played for [[Real Madrid CF|Real Madrid]] and later managed the club.

[[Category:1972 births]]
[[Category:Living people]]
[[Category:FIFA World Cup–winning players]]
[[Category:Officers of the Legion of Honour]]

[[fr:Zinédine Zidane]]</text>
    </revision>
  </page>
  <page>
    <title>Zanzibar</title>
    <ns>0</ns>
    <id>670</id>
    <revision>
      <id>10670</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Zanzibar''' is a semi-autonomous archipelago of [[Tanzania]], long known for cloves. [[Freddie Mercury]] was born in Zanzibar.

[[Category:Archipelagoes of the Indian Ocean]]
[[Category:Autonomous regions]]
[[Category:Islands of Tanzania]]
[[Category:Swahili-speaking countries and territories]]

[[sw:Zanzibar]]</text>
    </revision>
  </page>
  <page>
    <title>C++</title>
    <ns>0</ns>
    <id>671</id>
    <revision>
      <id>10671</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|General-purpose programming language}}
{{Infobox programming language
| name = C++
| paradigm = Multi-paradigm
| designer = [[Bjarne Stroustrup]]
| released = 1985
| typing = Static
}}
'''C++''' is a [[programming language]] that [[Bjarne Stroustrup]] began at [[Bell Labs]] in 1979 as an extension of C. C++ adds classes and templates.

== Syntax ==
The name comes from the increment operator, as in &lt;code&gt;i++&lt;/code&gt;.
&lt;syntaxhighlight lang="cpp"&gt;int main() { return 0; }&lt;/syntaxhighlight&gt;

[[Category:Object-oriented programming languages]]
[[Category:Programming languages with an ISO standard]]
[[Category:Cross-platform software]]

[[es:C++]]
[[fr:C++]]
[[ja:C++]]</text>
    </revision>
  </page>
  <page>
    <title>African bush elephant</title>
    <ns>0</ns>
    <id>672</id>
    <revision>
      <id>10672</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Speciesbox
| genus = Loxodonta
| species = africana
| authority = (Blumenbach, 1797)
}}
The '''African bush elephant''' is the largest living land animal. Herds live in [[Kenya]], [[Tanzania]] and [[South Africa]], among other countries.

[[Category:Mammals of Africa]]
[[Category:Elephants]]

[[sw:Tembo-nyika]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Organizations established in 1948</title>
    <ns>14</ns>
    <id>673</id>
    <revision>
      <id>10673</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations by year of establishment]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Lakes of Kenya</title>
    <ns>14</ns>
    <id>674</id>
    <revision>
      <id>10674</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Lakes by country]]</text>
    </revision>
  </page>
  <page>
    <title>Julius Nyerere</title>
    <ns>0</ns>
    <id>675</id>
    <revision>
      <id>10675</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox officeholder
| name = Julius Nyerere
| office = President of Tanzania
| term_start = 1964
| birth_date = 13 April 1922
| birth_place = Butiama
| party = [[Chama Cha Mapinduzi|CCM]]
}}
'''Julius Nyerere''' (1922–1999) was the first president of [[Tanzania]]. A former teacher, Nyerere promoted [[Swahili language|Swahili]] and translated two plays by [[William Shakespeare|Shakespeare]] into it.

[[Category:1922 births]]
[[Category:Presidents of Tanzania]]
[[Category:Deaths from leukemia]]
[[Category:Alumni of the University of Edinburgh]]

[[sw:Julius Nyerere]]</text>
    </revision>
  </page>
  <page>
    <title>Bayern Munich</title>
    <ns>0</ns>
    <id>676</id>
    <redirect title="FC Bayern Munich" />
    <revision>
      <id>10676</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[FC Bayern Munich]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1840 births</title>
    <ns>14</ns>
    <id>677</id>
    <revision>
      <id>10677</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1840s births]]</text>
    </revision>
  </page>
  <page>
    <title>Germany</title>
    <ns>0</ns>
    <id>678</id>
    <revision>
      <id>10678</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Germany
| capital = [[Berlin]]
| official_languages = [[German language|German]]
| currency = [[Euro]]
| calling_code = +49
}}
'''Germany''' is a federal republic of sixteen states in central Europe. Divided after [[World War II]], Germany was reunited in 1990. Its largest cities are [[Berlin]], [[Hamburg]] and [[Munich]].

[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]
[[Category:Federal republics]]

[[de:Deutschland]]
[[es:Alemania]]
[[pl:Niemcy]]
[[sw:Ujerumani]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>679</id>
    <revision>
      <id>10679</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Other uses|Mercury}}
{{Infobox element
| name = Mercury
| symbol = Hg
| number = 80
| phase = Liquid
}}
'''Mercury''' is a heavy, poisonous metal that is liquid at room temperature. Thermometers were long filled with mercury.

[[Category:Chemical elements]]
[[Category:Transition metals]]

[[de:Quecksilber]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Airlines of Russia</title>
    <ns>14</ns>
    <id>680</id>
    <revision>
      <id>10680</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Airlines by country]]</text>
    </revision>
  </page>
  <page>
    <title>0</title>
    <ns>0</ns>
    <id>681</id>
    <revision>
      <id>10681</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''0''' ('''zero''') is the number that leaves any other unchanged when added to it. It is even and is not a [[prime number]].

[[Category:Integers]]
[[Category:Elementary arithmetic]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Learned societies of the United Kingdom</title>
    <ns>14</ns>
    <id>682</id>
    <revision>
      <id>10682</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Learned societies by country]]</text>
    </revision>
  </page>
  <page>
    <title>United Nations</title>
    <ns>0</ns>
    <id>683</id>
    <revision>
      <id>10683</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Intergovernmental organization}}
{{Redirect|UN}}
{{Infobox organization
| name = United Nations
| abbreviation = UN
| formation = 1945
| headquarters = [[New York City]]
| type = Intergovernmental organization
}}
The '''United Nations''' ('''UN''') is an organization of states founded after [[World War II]] to keep the peace. It is based in [[New York City]], with major offices in [[Geneva]], [[Vienna]] and [[Nairobi]].&lt;ref name="charter"&gt;Its founding treaty is the [[Charter of the United Nations]].&lt;/ref&gt;

== Secretariat ==
A secretary-general leads the staff of the UN; [[Kofi Annan]] was the seventh.

== Agencies ==
Agencies of the United Nations include [[UNESCO]] and the [[World Health Organization]].

== References ==
{{Reflist}}

[[Category:Organizations established in 1945]]
[[Category:Intergovernmental organizations]]
[[Category:Organizations awarded Nobel Peace Prizes]]

[[de:Vereinte Nationen]]
[[es:Organización de las Naciones Unidas]]
[[fr:Organisation des Nations unies]]
[[ja:国際連合]]
[[ru:Организация Объединённых Наций]]
[[sw:Umoja wa Mataifa]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Organizations established in 1945</title>
    <ns>14</ns>
    <id>684</id>
    <revision>
      <id>10684</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Organizations by year of establishment]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1623 births</title>
    <ns>14</ns>
    <id>685</id>
    <revision>
      <id>10685</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1620s births]]</text>
    </revision>
  </page>
  <page>
    <title>University</title>
    <ns>0</ns>
    <id>686</id>
    <revision>
      <id>10686</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''university''' teaches, does research and grants degrees. Those of Bologna, [[University of Paris|Paris]] and Oxford were among the first in Europe.

[[Category:Higher education]]
[[Category:Types of organization]]

[[sw:Chuo kikuu]]</text>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>687</id>
    <revision>
      <id>10687</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''planet''' is a large, round body that orbits a star. The Sun has eight, including [[Mercury (planet)|Mercury]] and [[Mars]].

[[Category:Planetary science]]
[[Category:Concepts in astronomy]]

[[ru:Планета]]</text>
    </revision>
  </page>
  <page>
    <title>Bavaria</title>
    <ns>0</ns>
    <id>688</id>
    <revision>
      <id>10688</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement
| name = Bavaria
| settlement_type = State
| subdivision_name = [[Germany]]
| timezone = CET
}}
'''Bavaria''' is the largest state of [[Germany]] by area. A kingdom from 1806 to 1918, Bavaria is governed from [[Munich]].

[[Category:States of Germany]]
[[Category:States and territories established in 1918]]

[[de:Bayern]]</text>
    </revision>
  </page>
  <page>
    <title>Moon</title>
    <ns>0</ns>
    <id>689</id>
    <revision>
      <id>10689</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Moon''' is the only natural satellite of the Earth. The [[gravity]] of the Moon is the main cause of the tides. [[Neil Armstrong]] stepped onto it in [[1969]].

[[Category:Moons]]
[[Category:Astronomical objects known since antiquity]]

[[ru:Луна]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Alumni of Trinity College, Cambridge</title>
    <ns>14</ns>
    <id>690</id>
    <revision>
      <id>10690</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Alumni of the University of Cambridge]]</text>
    </revision>
  </page>
  <page>
    <title>Discovery (Daft Punk album)</title>
    <ns>0</ns>
    <id>691</id>
    <revision>
      <id>10691</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox album
| name = Discovery
| artist = [[Daft Punk]]
| released = 2001
| label = Virgin
| genre = House
}}
'''''Discovery''''' is the second studio album by [[Daft Punk]]. Recorded in [[Paris]], it opens with "One More Time".

[[Category:2001 albums]]
[[Category:Virgin Records albums]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in Spain</title>
    <ns>14</ns>
    <id>692</id>
    <revision>
      <id>10692</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Association football clubs by country]]</text>
    </revision>
  </page>
  <page>
    <title>George Orwell</title>
    <ns>0</ns>
    <id>693</id>
    <revision>
      <id>10693</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = George Orwell
| birth_date = 25 June 1903
| birth_place = Motihari, British India
| occupation = Novelist, journalist
| notableworks = ''[[Nineteen Eighty-Four]]''
}}
'''Eric Arthur Blair''' (1903–1950), known by the pen name '''George Orwell''', was an English author. Orwell worked for the [[BBC]] during [[World War II]] and afterwards wrote ''[[Nineteen Eighty-Four]]''.

[[Category:1903 births]]
[[Category:English novelists]]
[[Category:20th-century deaths from tuberculosis]]
[[Category:English male poets]]

[[ru:Оруэлл, Джордж]]</text>
    </revision>
  </page>
  <page>
    <title>Category:National parks of Tanzania</title>
    <ns>14</ns>
    <id>694</id>
    <revision>
      <id>10694</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:National parks by country]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1910 births</title>
    <ns>14</ns>
    <id>695</id>
    <revision>
      <id>10695</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1910s births]]</text>
    </revision>
  </page>
  <page>
    <title>1984 (novel)</title>
    <ns>0</ns>
    <id>696</id>
    <redirect title="Nineteen Eighty-Four" />
    <revision>
      <id>10696</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nineteen Eighty-Four]]</text>
    </revision>
  </page>
  <page>
    <title>Guy-Manuel de Homem-Christo</title>
    <ns>0</ns>
    <id>697</id>
    <redirect title="Daft Punk" />
    <revision>
      <id>10697</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Daft Punk]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Islands of France</title>
    <ns>14</ns>
    <id>698</id>
    <revision>
      <id>10698</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Islands by country]]</text>
    </revision>
  </page>
  <page>
    <title>River Thames</title>
    <ns>0</ns>
    <id>699</id>
    <revision>
      <id>10699</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river
| name = River Thames
| source1_location = Gloucestershire
| mouth = North Sea
| subdivision_name1 = England
}}
The '''River Thames''' crosses southern England by way of Oxford and [[London]]. Below Teddington the Thames is tidal.

[[Category:Rivers of England]]
[[Category:Drainage basins of the North Sea]]</text>
    </revision>
  </page>
  <page>
    <title>Lord Byron</title>
    <ns>0</ns>
    <id>700</id>
    <revision>
      <id>10700</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = Lord Byron
| birth_date = 22 January 1788
| birth_place = [[London]]
| occupation = Poet
| notableworks = ''Don Juan''
}}
'''George Gordon Byron''' (1788–1824) was an English Romantic poet and the father of [[Ada Lovelace]]. Byron left England in 1816, lived near [[Geneva]] and in [[Italy]], and died in Greece.

[[Category:English male poets]]
[[Category:Writers from London]]
[[Category:Alumni of Trinity College, Cambridge]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mountains by country</title>
    <ns>14</ns>
    <id>701</id>
    <revision>
      <id>10701</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]</text>
    </revision>
  </page>
  <page>
    <title>Category:People by cause of death</title>
    <ns>14</ns>
    <id>702</id>
    <revision>
      <id>10702</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Swahili language</title>
    <ns>0</ns>
    <id>703</id>
    <revision>
      <id>10703</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox language
| name = Swahili language
| states = [[Tanzania]], [[Kenya]]
| familycolor = Niger-Congo
| script = Latin
| iso1 = sw
}}
'''Swahili''' is a Bantu [[language]] of East Africa with many words from Arabic. Swahili is official in [[Tanzania]] and [[Kenya]].

[[Category:Languages of Kenya]]
[[Category:Subject–verb–object languages]]

[[sw:Kiswahili]]</text>
    </revision>
  </page>
  <page>
    <title>List of Nobel laureates in Physics</title>
    <ns>0</ns>
    <id>704</id>
    <revision>
      <id>10704</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Winners of the [[Nobel Prize]] in [[physics]] include:
* 1903: [[Pierre Curie]] and [[Marie Curie]]
* 1918: [[Max Planck]]
* 1921: [[Albert Einstein]]

[[Category:Lists of Nobel laureates]]
[[Category:Nobel laureates in Physics]]</text>
    </revision>
  </page>
  <page>
    <title>Olympic Games</title>
    <ns>0</ns>
    <id>705</id>
    <revision>
      <id>10705</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The modern '''Olympic Games''' are international sports meetings first held in Athens in 1896. [[Paris]] and [[London]] have each staged them three times.

[[Category:Recurring sporting events established in 1896]]
[[Category:Quadrennial sporting events]]
[[Category:International sports competitions]]

[[sw:Michezo ya Olimpiki]]</text>
    </revision>
  </page>
  <page>
    <title>Vaccine</title>
    <ns>0</ns>
    <id>706</id>
    <revision>
      <id>10706</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''vaccine''' trains the immune system to resist a disease. [[Louis Pasteur]] made vaccines against anthrax and rabies.

[[Category:Immunology]]
[[Category:English inventions]]</text>
    </revision>
  </page>
  <page>
    <title>Kenyatta</title>
    <ns>0</ns>
    <id>707</id>
    <revision>
      <id>10707</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kenyatta''' is a name borne by two presidents of [[Kenya]]:
* [[Jomo Kenyatta]] (died 1978)
* [[Uhuru Kenyatta]] (born 1961), his son

[[Category:Surnames of Kenyan origin]]

[[sw:Kenyatta]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1870s births</title>
    <ns>14</ns>
    <id>708</id>
    <revision>
      <id>10708</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:19th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>1984</title>
    <ns>0</ns>
    <id>709</id>
    <revision>
      <id>10709</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{About|the year|the novel|Nineteen Eighty-Four}}
'''1984''' was a leap year that began on a Sunday.

== Events ==
* January: [[Apple Inc.|Apple]] puts the Macintosh on sale.
* July: the [[Olympic Games]] open in Los Angeles.

== Births ==
* 5 November: [[Eliud Kipchoge]], Kenyan runner

[[Category:Years]]
[[Category:Leap years in the Gregorian calendar]]

[[fr:1984]]
[[sw:1984]]</text>
    </revision>
  </page>
  <page>
    <title>St. Petersburg</title>
    <ns>0</ns>
    <id>710</id>
    <redirect title="Saint Petersburg" />
    <revision>
      <id>10710</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Saint Petersburg]]</text>
    </revision>
  </page>
  <page>
    <title>Volkswagen Beetle</title>
    <ns>0</ns>
    <id>711</id>
    <revision>
      <id>10711</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox automobile
| name = Volkswagen Beetle
| manufacturer = [[Volkswagen]]
| production = 1938–2003
| layout = Rear engine
}}
The '''Volkswagen Beetle''' is a small [[car]] with an air-cooled engine at the back. [[Volkswagen]] built more than 21 million.

[[Category:Cars introduced in 1938]]
[[Category:Rear-engined vehicles]]

[[de:VW Käfer]]</text>
    </revision>
  </page>
  <page>
    <title>Michelin</title>
    <ns>0</ns>
    <id>712</id>
    <revision>
      <id>10712</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Michelin
| industry = Tyres
| founded = 1889
| hq_location = Clermont-Ferrand
| founder = Édouard and André Michelin
}}
'''Michelin''' makes tyres and is based in Clermont-Ferrand, [[France]]. Since 1900 Michelin has also published guides for motorists.

[[Category:Tire manufacturers]]
[[Category:Companies listed on Euronext Paris]]
[[Category:French brands]]

[[fr:Michelin]]</text>
    </revision>
  </page>
  <page>
    <title>Computer</title>
    <ns>0</ns>
    <id>713</id>
    <revision>
      <id>10713</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''computer''' is a machine that carries out programs. [[Charles Babbage]] designed a mechanical computer, and [[Konrad Zuse]] built one from relays.

[[Category:Computing]]
[[Category:Machines]]

[[de:Computer]]
[[sw:Kompyuta]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Fellows of the Royal Society</title>
    <ns>14</ns>
    <id>714</id>
    <revision>
      <id>10714</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:British scientists]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French house music groups</title>
    <ns>14</ns>
    <id>715</id>
    <revision>
      <id>10715</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:House music groups]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Research institutes in Switzerland</title>
    <ns>14</ns>
    <id>716</id>
    <revision>
      <id>10716</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Research institutes by country]]</text>
    </revision>
  </page>
  <page>
    <title>Turing Award</title>
    <ns>0</ns>
    <id>717</id>
    <revision>
      <id>10717</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox award
| name = Turing Award
| awarded_for = Contributions to [[computer science]]
| presenter = Association for Computing Machinery
| year = 1966
}}
The '''Turing Award''' is a yearly prize for lasting work in [[computer science]]. It is named after [[Alan Turing]].

[[Category:Computer science awards]]
[[Category:International awards]]</text>
    </revision>
  </page>
  <page>
    <title>Mount Kilimanjaro</title>
    <ns>0</ns>
    <id>718</id>
    <revision>
      <id>10718</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox mountain
| name = Mount Kilimanjaro
| elevation_m = 5895
| location = [[Tanzania]]
| first_ascent = 1889
}}
'''Mount Kilimanjaro''' is a dormant [[volcano]] in [[Tanzania]], near the border with [[Kenya]]. At {{convert|5895|m|ft}}, Kilimanjaro is the highest [[mountain]] in Africa.

[[Category:Mountains of Tanzania]]
[[Category:Highest points of countries]]
[[Category:World Heritage Sites in Tanzania]]

[[de:Kilimandscharo]]
[[sw:Kilimanjaro (volkeno)]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Texas</title>
    <ns>14</ns>
    <id>719</id>
    <revision>
      <id>10719</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in the United States by state]]</text>
    </revision>
  </page>
  <page>
    <title>Thames</title>
    <ns>0</ns>
    <id>720</id>
    <redirect title="River Thames" />
    <revision>
      <id>10720</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[River Thames]]</text>
    </revision>
  </page>
  <page>
    <title>Prime number</title>
    <ns>0</ns>
    <id>721</id>
    <revision>
      <id>10721</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">A '''prime number''' is a whole number above 1 that only 1 and itself divide. Euclid proved that there are infinitely many.

[[Category:Number theory]]
[[Category:Integers]]</text>
    </revision>
  </page>
  <page>
    <title>Renault</title>
    <ns>0</ns>
    <id>722</id>
    <revision>
      <id>10722</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company
| name = Renault
| industry = Automotive
| founded = 1899
| hq_location = Boulogne-Billancourt
| founder = Louis, Marcel and Fernand Renault
| products = [[Car]]s, vans
}}
'''Renault''' is a French [[car]] maker founded by three brothers in 1899. The state took over Renault in 1945. Its head office is just outside [[Paris]].

[[Category:Car manufacturers of France]]
[[Category:Companies listed on Euronext Paris]]
[[Category:French brands]]

[[fr:Renault]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Awards by year of establishment</title>
    <ns>14</ns>
    <id>723</id>
    <revision>
      <id>10723</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Second World War</title>
    <ns>0</ns>
    <id>724</id>
    <redirect title="World War II" />
    <revision>
      <id>10724</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World War II]]</text>
    </revision>
  </page>
  <page>
    <title>The Times</title>
    <ns>0</ns>
    <id>725</id>
    <revision>
      <id>10725</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox newspaper
| name = The Times
| type = Daily newspaper
| founded = 1785
| headquarters = [[London]]
| language = English
}}
'''''The Times''''' is a daily [[newspaper]] published in [[London]]. It took its present name in 1788.

[[Category:Publications established in 1785]]
[[Category:Daily newspapers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German theoretical physicists</title>
    <ns>14</ns>
    <id>726</id>
    <revision>
      <id>10726</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:German physicists]]</text>
    </revision>
  </page>
  <page>
    <title>M-Pesa</title>
    <ns>0</ns>
    <id>727</id>
    <revision>
      <id>10727</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''M-Pesa''' is a service for sending money by mobile phone. [[Safaricom]] introduced it in [[Kenya]] in 2007, and it soon spread to [[Tanzania]].

[[Category:Mobile payments]]
[[Category:Products introduced in 2007]]

[[sw:M-Pesa]]</text>
    </revision>
  </page>
  <page>
    <title>William Shakespeare</title>
    <ns>0</ns>
    <id>728</id>
    <revision>
      <id>10728</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox writer
| name = William Shakespeare
| birth_date = April 1564
| birth_place = Stratford-upon-Avon
| occupation = Playwright, poet, actor
| notableworks = ''[[Hamlet]]''
}}
'''William Shakespeare''' (1564–1616) was an English playwright and poet. Shakespeare worked in [[London]], where his company staged ''[[Hamlet]]'' at the Globe.

[[Category:1564 births]]
[[Category:English male poets]]
[[Category:English Renaissance dramatists]]

[[ru:Шекспир, Уильям]]
[[sw:William Shakespeare]]</text>
    </revision>
  </page>
  <page>
    <title>University of Nairobi</title>
    <ns>0</ns>
    <id>729</id>
    <revision>
      <id>10729</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university
| name = University of Nairobi
| established = 1970
| type = Public
| city = [[Nairobi]]
| country = [[Kenya]]
}}
The '''University of Nairobi''' became an independent [[university]] in 1970. [[Wangari Maathai]] earned her doctorate there the next year.

[[Category:Universities and colleges in Kenya]]
[[Category:Public universities]]

[[sw:Chuo Kikuu cha Nairobi]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Ships by year</title>
    <ns>14</ns>
    <id>730</id>
    <revision>
      <id>10730</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Container category}}</text>
    </revision>
  </page>
  <page>
    <title>Category:English novelists</title>
    <ns>14</ns>
    <id>731</id>
    <revision>
      <id>10731</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:English writers]]</text>
    </revision>
  </page>
  <page>
    <title>Paris, Texas</title>
    <ns>0</ns>
    <id>732</id>
    <revision>
      <id>10732</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{For|the film|Paris, Texas (film)}}
{{Infobox settlement
| name = Paris, Texas
| settlement_type = City
| subdivision_name = [[United States]]
| timezone = Central
| subdivision_name1 = [[Texas]]
}}
'''Paris''' is the seat of Lamar County in north-eastern [[Texas]]. Its small copy of the [[Eiffel Tower]] wears a red cowboy hat.

[[Category:Cities in Texas]]
[[Category:County seats in Texas]]</text>
    </revision>
  </page>
  <page>
    <title>Texas</title>
    <ns>0</ns>
    <id>733</id>
    <revision>
      <id>10733</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox U.S. state
| name = Texas
| seat = Austin
| LargestCity = Houston
| AdmittanceDate = December 29, 1845
}}
'''Texas''' is the second-largest of the [[United States]] by area. Texas was an independent republic from 1836 to 1845.

[[Category:States of the United States]]
[[Category:Former republics]]</text>
    </revision>
  </page>
  <page>
    <title>Berlin Philharmonic</title>
    <ns>0</ns>
    <id>734</id>
    <revision>
      <id>10734</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Berlin Philharmonic''' is an orchestra founded in [[Berlin]] in 1882. Under Herbert von Karajan it recorded the symphonies of [[Ludwig van Beethoven|Beethoven]] several times.

[[Category:German symphony orchestras]]
[[Category:Grammy Award winners]]

[[de:Berliner Philharmoniker]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English male poets</title>
    <ns>14</ns>
    <id>735</id>
    <revision>
      <id>10735</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:English writers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in Russia</title>
    <ns>14</ns>
    <id>736</id>
    <revision>
      <id>10736</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Association football clubs by country]]</text>
    </revision>
  </page>
  <page>
    <title>Blaise Pascal</title>
    <ns>0</ns>
    <id>737</id>
    <revision>
      <id>10737</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Blaise Pascal''' (1623–1662) was a French mathematician and religious thinker. He built a mechanical calculator and helped to found the theory of [[probability]]. Pascal died in [[Paris]].

[[Category:1623 births]]
[[Category:French philosophers]]
[[Category:French Roman Catholics]]

[[fr:Blaise Pascal]]</text>
    </revision>
  </page>
  <page>
    <title>United Kingdom</title>
    <ns>0</ns>
    <id>738</id>
    <revision>
      <id>10738</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = United Kingdom
| capital = [[London]]
| official_languages = [[English language|English]] (de facto)
| currency = Pound sterling
| calling_code = +44
}}
The '''United Kingdom''' ('''UK''') is a country made up of England, Scotland, Wales and Northern Ireland. It is a constitutional monarchy whose parliament sits in [[London]].

[[Category:Countries in Europe]]
[[Category:Island countries]]
[[Category:Member states of NATO]]

[[ru:Великобритания]]
[[sw:Ufalme wa Muungano]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (disambiguation)</title>
    <ns>0</ns>
    <id>739</id>
    <redirect title="Mercury" />
    <revision>
      <id>10739</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mercury]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1808 plays</title>
    <ns>14</ns>
    <id>740</id>
    <revision>
      <id>10740</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Plays by year]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Russian writers</title>
    <ns>14</ns>
    <id>741</id>
    <revision>
      <id>10741</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Writers by nationality]]</text>
    </revision>
  </page>
  <page>
    <title>Category:House music groups</title>
    <ns>14</ns>
    <id>742</id>
    <revision>
      <id>10742</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Electronic music groups]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Capitals in Europe</title>
    <ns>14</ns>
    <id>743</id>
    <revision>
      <id>10743</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Capitals by continent]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1954 births</title>
    <ns>14</ns>
    <id>744</id>
    <revision>
      <id>10744</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:1950s births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:French novelists</title>
    <ns>14</ns>
    <id>745</id>
    <revision>
      <id>10745</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:French writers]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Heads of state of France</title>
    <ns>14</ns>
    <id>746</id>
    <revision>
      <id>10746</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:French politicians]]</text>
    </revision>
  </page>
  <page>
    <title>Impressionism</title>
    <ns>0</ns>
    <id>747</id>
    <revision>
      <id>10747</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Impressionism''' is a style of painting that seeks passing effects of light. [[Claude Monet]] and his friends developed Impressionism in [[Paris]] in the 1870s.

[[Category:Art movements]]
[[Category:French art]]

[[fr:Impressionnisme]]</text>
    </revision>
  </page>
  <page>
    <title>On the Origin of Species</title>
    <ns>0</ns>
    <id>748</id>
    <revision>
      <id>10748</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox book
| name = On the Origin of Species
| author = [[Charles Darwin]]
| language = English
| genre = Science
| pub_date = 1859
}}
'''''On the Origin of Species''''' is the book in which [[Charles Darwin]] argued for [[evolution]] by natural selection. Darwin drew on what he had seen from [[HMS Beagle|the ''Beagle'']].

[[Category:1859 non-fiction books]]
[[Category:Books about evolution]]
[[Category:History of science and technology in the United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Islands of Tanzania</title>
    <ns>14</ns>
    <id>749</id>
    <revision>
      <id>10749</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Islands by country]]</text>
    </revision>
  </page>
  <page>
    <title>History of France</title>
    <ns>0</ns>
    <id>750</id>
    <revision>
      <id>10750</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''history of France''' runs from Gaul and the Frankish kingdoms to the Fifth Republic. Its turning points include the [[French Revolution]], the reign of [[Napoleon]] and [[World War II]].

[[Category:History by country]]
[[Category:France]]</text>
    </revision>
  </page>
  <page>
    <title>Airline</title>
    <ns>0</ns>
    <id>751</id>
    <revision>
      <id>10751</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">An '''airline''' is a company that carries passengers or freight by air. [[Air France]] and [[Kenya Airways]] are national airlines.

[[Category:Transport]]
[[Category:Types of organization]]</text>
    </revision>
  </page>
  <page>
    <title>Category:1910s births</title>
    <ns>14</ns>
    <id>752</id>
    <revision>
      <id>10752</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:20th-century births]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in England</title>
    <ns>14</ns>
    <id>753</id>
    <revision>
      <id>10753</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities in the United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Category:English rock music groups</title>
    <ns>14</ns>
    <id>754</id>
    <revision>
      <id>10754</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Rock music groups]]</text>
    </revision>
  </page>
  <page>
    <title>Volga</title>
    <ns>0</ns>
    <id>755</id>
    <revision>
      <id>10755</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river
| name = Volga
| source1_location = Valdai Hills
| mouth = Caspian Sea
| subdivision_name1 = [[Russia]]
}}
The '''Volga''' is the longest [[river]] in Europe, at about {{convert|3530|km|mi}}. The Volga lies wholly in [[Russia]] and ends in the Caspian Sea.

[[Category:Rivers of Russia]]
[[Category:Tributaries of the Caspian Sea]]

[[ru:Волга]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia (country)</title>
    <ns>0</ns>
    <id>756</id>
    <revision>
      <id>10756</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country
| name = Georgia
| capital = Tbilisi
| official_languages = Georgian
| currency = Lari
| calling_code = +995
}}
'''Georgia''' is a country in the Caucasus, on the Black Sea. Georgia left the [[Soviet Union]] in 1991.

[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text>
    </revision>
  </page>
  <page>
    <title>Category:German physicists</title>
    <ns>14</ns>
    <id>757</id>
    <revision>
      <id>10757</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Physicists]]
[[Category:German scientists]]</text>
    </revision>
  </page>
</mediawiki>
