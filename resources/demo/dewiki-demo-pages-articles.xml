<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="de">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>dewiki</dbname>
    <base>https://de.wikipedia.org/wiki/Wikipedia:Hauptseite</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Medium</namespace>
      <namespace key="-1" case="first-letter">Spezial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Diskussion</namespace>
      <namespace key="2" case="first-letter">Benutzer</namespace>
      <namespace key="3" case="first-letter">Benutzer Diskussion</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia Diskussion</namespace>
      <namespace key="6" case="first-letter">Datei</namespace>
      <namespace key="7" case="first-letter">Datei Diskussion</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki Diskussion</namespace>
      <namespace key="10" case="first-letter">Vorlage</namespace>
      <namespace key="11" case="first-letter">Vorlage Diskussion</namespace>
      <namespace key="12" case="first-letter">Hilfe</namespace>
      <namespace key="13" case="first-letter">Hilfe Diskussion</namespace>
      <namespace key="14" case="first-letter">Kategorie</namespace>
      <namespace key="15" case="first-letter">Kategorie Diskussion</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Wolfgang Amadeus Mozart</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>10001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Wolfgang Amadeus Mozart''' (* 1756 in Salzburg; † 1791 in [[Wien]]) war ein Komponist. Zu seinen [[Oper]]n gehört ''[[Die Zauberflöte]]''.

[[Kategorie:Komponist]]
[[Kategorie:Mann]]

[[en:Wolfgang Amadeus Mozart]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Staat in Europa</title>
    <ns>14</ns>
    <id>2</id>
    <revision>
      <id>10002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographisches Objekt]]</text>
    </revision>
  </page>
  <page>
    <title>Franz Beckenbauer</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>10003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fußballspieler
| geburtstag = 11. September 1945
| geburtsort = [[München]]
| position = Libero
}}
'''Franz Beckenbauer''' (1945–2024) war ein deutscher Fußballspieler und Kapitän des [[FC Bayern München]].

[[Kategorie:Fußballspieler]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Franz Beckenbauer]]</text>
    </revision>
  </page>
  <page>
    <title>Mercedes-Benz Group</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>10004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unternehmen
| Gründungsdatum = 1926
| Sitz = [[Stuttgart]]
| Branche = Automobilindustrie
}}
Die '''Mercedes-Benz Group''' ist ein Autohersteller mit Sitz in [[Stuttgart]]. Sie geht auch auf [[Carl Benz]] zurück.

[[Kategorie:Automobilhersteller]]

[[en:Mercedes-Benz Group]]</text>
    </revision>
  </page>
  <page>
    <title>Deutsche Sprache</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>10005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''deutsche Sprache''' ist eine westgermanische Sprache, die vor allem in [[Deutschland]], [[Österreich]] und der Schweiz gesprochen wird.

[[Kategorie:Einzelsprache]]

[[en:German language]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Autor</title>
    <ns>14</ns>
    <id>6</id>
    <revision>
      <id>10006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person nach Tätigkeit]]</text>
    </revision>
  </page>
  <page>
    <title>Oper</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>10007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''Oper''' ist eine Gattung des Theaters, in der gesungen wird.

[[Kategorie:Musikgattung]]

[[en:Opera]]</text>
    </revision>
  </page>
  <page>
    <title>Liverpool</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>10008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort
| Staat = Vereinigtes Königreich
| Status = City
| Zeitzone = GMT
}}
'''Liverpool''' ist eine Hafenstadt im Nordwesten Englands und die Heimat des [[FC Liverpool]].

[[Kategorie:Ort in England]]

[[en:Liverpool]]</text>
    </revision>
  </page>
  <page>
    <title>Kraftwerk (Band)</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>10009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Band
| Herkunft = Düsseldorf
| Genre = Elektronische Musik
| Gründung = 1970
}}
'''Kraftwerk''' ist eine deutsche Band, die 1970 in Düsseldorf gegründet wurde.

[[Kategorie:Band]]
[[Kategorie:Gegründet 1970]]

[[en:Kraftwerk]]</text>
    </revision>
  </page>
  <page>
    <title>Leipzig</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Gemeinde in Deutschland
| Art = Stadt
| Bundesland = Sachsen
| Kfz = L
}}
'''Leipzig''' ist eine Großstadt in Sachsen, in der [[Johann Sebastian Bach|Bach]] Thomaskantor war.

[[Kategorie:Ort in Deutschland]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Physiker</title>
    <ns>14</ns>
    <id>11</id>
    <revision>
      <id>10011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person nach Tätigkeit]]</text>
    </revision>
  </page>
  <page>
    <title>FC Bayern München</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>10012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fußballklub
| ort = [[München]]
| gegründet = 1900
| spielstätte = [[Allianz Arena]]
}}
Der '''FC Bayern München''' ist ein Sportverein und deutscher Rekordmeister im [[Fußball]].

[[Kategorie:Fußballverein]]
[[Kategorie:Gegründet 1900]]

[[en:FC Bayern Munich]]</text>
    </revision>
  </page>
  <page>
    <title>Kilimandscharo</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>10013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Berg
| HÖHE = 5895
| LAGE = [[Tansania]]
| ERSTBESTEIGUNG = 1889
}}
Der '''Kilimandscharo''' in [[Tansania]] ist das höchste Bergmassiv Afrikas.

[[Kategorie:Berg in Afrika]]

[[en:Mount Kilimanjaro]]
[[sw:Kilimanjaro (volkeno)]]</text>
    </revision>
  </page>
  <page>
    <title>Brezel</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>10014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Eine '''Brezel''' ist ein geschlungenes Gebäck, das in [[Bayern]] sehr verbreitet ist.

[[Kategorie:Backware]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Musikalisches Werk</title>
    <ns>14</ns>
    <id>15</id>
    <revision>
      <id>10015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Werk]]</text>
    </revision>
  </page>
  <page>
    <title>Donau</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>10016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluss
| LAGE = Europa
| QUELLE = Schwarzwald
| MÜNDUNG = Schwarzes Meer
}}
Die '''Donau''' ist der zweitlängste Fluss Europas. Sie fließt durch [[Bayern]] und [[Österreich]].

[[Kategorie:Fluss in Europa]]

[[en:Danube]]</text>
    </revision>
  </page>
  <page>
    <title>Der Spiegel</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>10017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Der Spiegel''''' ist ein Nachrichtenmagazin, das in [[Hamburg]] erscheint.

[[Kategorie:Zeitschrift]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Frau</title>
    <ns>14</ns>
    <id>18</id>
    <revision>
      <id>10018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Millionenstadt</title>
    <ns>14</ns>
    <id>19</id>
    <revision>
      <id>10019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Ort]]</text>
    </revision>
  </page>
  <page>
    <title>Relativitätstheorie</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>10020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''Relativitätstheorie''' von [[Albert Einstein]] beschreibt Raum, Zeit und Schwerkraft.

[[Kategorie:Physik]]

[[en:Theory of relativity]]</text>
    </revision>
  </page>
  <page>
    <title>Wangari Maathai</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>10021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Wangari Maathai''' (1940–2011) war eine kenianische Umweltschützerin. Sie erhielt 2004 den Friedensnobelpreis.

[[Kategorie:Nobelpreisträger]]
[[Kategorie:Frau]]

[[en:Wangari Maathai]]
[[sw:Wangari Maathai]]</text>
    </revision>
  </page>
  <page>
    <title>VW Käfer</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>10022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Der '''VW Käfer''' ist ein bis 2003 gebautes Modell von [[Volkswagen]].

[[Kategorie:Pkw-Modell]]

[[en:Volkswagen Beetle]]</text>
    </revision>
  </page>
  <page>
    <title>Friedrich Schiller</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>10023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Friedrich Schiller''' (* 1759 in Marbach; † 1805 in Weimar) war ein deutscher Dichter und Freund [[Johann Wolfgang von Goethe|Goethes]].

[[Kategorie:Autor]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]</text>
    </revision>
  </page>
  <page>
    <title>Bayern</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>10024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Der Freistaat '''Bayern''' ist das flächengrößte deutsche Land. Seine Hauptstadt ist [[München]].

[[Kategorie:Bundesland (Deutschland)]]

[[en:Bavaria]]</text>
    </revision>
  </page>
  <page>
    <title>Stockholm</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>10025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort
| Staat = Schweden
| Status = Hauptstadt
| Zeitzone = MEZ
}}
'''Stockholm''' ist die Hauptstadt Schwedens. Die Stadt liegt an der Ostsee.

[[Kategorie:Hauptstadt in Europa]]

[[en:Stockholm]]</text>
    </revision>
  </page>
  <page>
    <title>Goethe</title>
    <ns>0</ns>
    <id>26</id>
    <redirect title="Johann Wolfgang von Goethe" />
    <revision>
      <id>10026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Johann Wolfgang von Goethe]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Band</title>
    <ns>14</ns>
    <id>27</id>
    <revision>
      <id>10027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Ort</title>
    <ns>14</ns>
    <id>28</id>
    <revision>
      <id>10028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographisches Objekt]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Erfinder</title>
    <ns>14</ns>
    <id>29</id>
    <revision>
      <id>10029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person nach Tätigkeit]]</text>
    </revision>
  </page>
  <page>
    <title>Queen</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>10030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Queen''' steht für:
* den englischen Titel einer [[König]]in
* [[Queen (Band)]], eine britische Rockband

{{Begriffsklärung}}

[[en:Queen]]</text>
    </revision>
  </page>
  <page>
    <title>Klavier</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>10031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Das '''Klavier''' ist ein Tasteninstrument, für das [[Ludwig van Beethoven|Beethoven]] viele Sonaten schrieb.

[[Kategorie:Musikinstrument]]

[[en:Piano]]</text>
    </revision>
  </page>
  <page>
    <title>Ada Lovelace</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>10032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ada Lovelace''' (* 10. Dezember 1815 in London; † 27. November 1852 ebenda) war eine britische Mathematikerin.

{{Personendaten
|NAME=Lovelace, Ada
|KURZBESCHREIBUNG=britische Mathematikerin
|GEBURTSDATUM=10. Dezember 1815
|GEBURTSORT=London
}}

[[Kategorie:Mathematiker]]
[[Kategorie:Brite]]
[[Kategorie:Frau]]

[[en:Ada Lovelace]]
[[fr:Ada Lovelace]]
[[ru:Лавлейс, Ада]]
[[sw:Ada Lovelace]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Fußballverein</title>
    <ns>14</ns>
    <id>33</id>
    <revision>
      <id>10033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Die Verwandlung</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>10034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Die Verwandlung''''' ist eine 1915 erschienene Erzählung von [[Franz Kafka]].

[[Kategorie:Literarisches Werk]]

[[en:The Metamorphosis]]</text>
    </revision>
  </page>
  <page>
    <title>Charité</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>10035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''Charité''' ist ein 1710 gegründetes Krankenhaus in [[Berlin]].

[[Kategorie:Krankenhaus]]
[[Kategorie:Organisation (Berlin)]]

[[en:Charité]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>10036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Albert Einstein''' (* 14. März 1879 in Ulm; † 18. April 1955 in Princeton) war ein Physiker. Einstein studierte an der heutigen [[ETH Zürich]] und schuf die [[Relativitätstheorie]].

{{Personendaten
|NAME=Einstein, Albert
|KURZBESCHREIBUNG=Physiker
|GEBURTSDATUM=14. März 1879
|GEBURTSORT=Ulm
}}

[[Kategorie:Physiker]]
[[Kategorie:Nobelpreisträger]]
[[Kategorie:Mann]]

[[en:Albert Einstein]]
[[fr:Albert Einstein]]
[[sw:Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Quecksilber</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>10037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Chemisches Element
| Symbol = Hg
| Ordnungszahl = 80
| Aggregatzustand = flüssig
}}
'''Quecksilber''' ist ein giftiges Schwermetall.

[[Kategorie:Chemisches Element]]

[[en:Mercury (element)]]</text>
    </revision>
  </page>
  <page>
    <title>Johann Wolfgang von Goethe</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>10038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Johann Wolfgang von Goethe''' (* 1749 in Frankfurt am Main; † 1832 in Weimar) war ein deutscher Dichter. Er schrieb den ''[[Goethes Faust|Faust]]'' und war mit [[Friedrich Schiller]] befreundet.

[[Kategorie:Autor]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Johann Wolfgang von Goethe]]</text>
    </revision>
  </page>
  <page>
    <title>Volkswagen</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>10039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unternehmen
| Gründungsdatum = 1937
| Sitz = Wolfsburg
| Branche = Automobilindustrie
}}
'''Volkswagen''' ist ein deutscher Autohersteller, der mit dem [[VW Käfer|Käfer]] groß wurde.

[[Kategorie:Automobilhersteller]]
[[Kategorie:Gegründet 1937]]

[[en:Volkswagen]]</text>
    </revision>
  </page>
  <page>
    <title>München</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>10040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Gemeinde in Deutschland
| Art = Stadt
| Bundesland = [[Bayern]]
| Kfz = M
}}
'''München''' ist die Landeshauptstadt von [[Bayern]] und Sitz von [[BMW]].

[[Kategorie:Ort in Deutschland]]
[[Kategorie:Millionenstadt]]

[[en:Munich]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>10041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort
| Staat = Frankreich
| Status = Hauptstadt
| Zeitzone = MEZ
}}
'''Paris''' ist die Hauptstadt Frankreichs und liegt an der Seine.

[[Kategorie:Hauptstadt in Europa]]
[[Kategorie:Millionenstadt]]

[[en:Paris]]
[[fr:Paris]]
[[ru:Париж]]
[[sw:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Deutscher Bundestag</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>10042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Der '''Deutsche Bundestag''' ist das Parlament der Bundesrepublik mit Sitz in [[Berlin]].

[[Kategorie:Parlament]]
[[Kategorie:Organisation (Berlin)]]

[[en:Bundestag]]</text>
    </revision>
  </page>
  <page>
    <title>Rhein</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>10043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluss
| LAGE = Europa
| QUELLE = Graubünden
| MÜNDUNG = Nordsee
}}
Der '''Rhein''' ist ein Fluss, der an [[Bonn]] und Köln vorbei zur Nordsee fließt.

[[Kategorie:Fluss in Europa]]

[[en:Rhine]]</text>
    </revision>
  </page>
  <page>
    <title>Brandenburger Tor</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>10044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Das '''Brandenburger Tor''' in [[Berlin]] ist ein 1791 fertiggestelltes Stadttor.

[[Kategorie:Bauwerk in Deutschland]]

[[en:Brandenburg Gate]]</text>
    </revision>
  </page>
  <page>
    <title>Zweiter Weltkrieg</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>10045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Der '''Zweite Weltkrieg''' begann 1939 mit dem deutschen Überfall auf Polen und endete 1945.

[[Kategorie:Krieg]]

[[en:World War II]]
[[sw:Vita Kuu ya Pili ya Dunia]]</text>
    </revision>
  </page>
  <page>
    <title>Bundesrepublik Deutschland</title>
    <ns>0</ns>
    <id>46</id>
    <redirect title="Deutschland" />
    <revision>
      <id>10046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Deutschland]]</text>
    </revision>
  </page>
  <page>
    <title>UNO</title>
    <ns>0</ns>
    <id>47</id>
    <redirect title="Vereinte Nationen" />
    <revision>
      <id>10047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Vereinte Nationen]]</text>
    </revision>
  </page>
  <page>
    <title>FIFA</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>10048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''FIFA''' ist der Weltverband des [[Fußball]]s mit Sitz in Zürich.

[[Kategorie:Internationale Organisation]]
[[Kategorie:Sportverband]]

[[en:FIFA]]
[[sw:FIFA]]</text>
    </revision>
  </page>
  <page>
    <title>Franz Kafka</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>10049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Franz Kafka''' (* 1883 in [[Prag]]; † 1924 in Kierling) war ein deutschsprachiger Schriftsteller. Von ihm stammt ''[[Die Verwandlung]]''.

[[Kategorie:Autor]]
[[Kategorie:Mann]]

[[en:Franz Kafka]]</text>
    </revision>
  </page>
  <page>
    <title>Vereinte Nationen</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>10050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''Vereinten Nationen''' sind eine 1945 gegründete Organisation von Staaten mit Sitz in New York. Ein weiterer Amtssitz ist [[Wien]].

[[Kategorie:Internationale Organisation]]
[[Kategorie:Gegründet 1945]]

[[en:United Nations]]
[[fr:Organisation des Nations unies]]
[[ru:Организация Объединённых Наций]]
[[sw:Umoja wa Mataifa]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Unternehmen</title>
    <ns>14</ns>
    <id>51</id>
    <revision>
      <id>10051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Bonn</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>10052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Gemeinde in Deutschland
| Art = Stadt
| Bundesland = Nordrhein-Westfalen
| Kfz = BN
}}
'''Bonn''' ist eine Stadt am [[Rhein]] und der Geburtsort [[Ludwig van Beethoven|Beethovens]].

[[Kategorie:Ort in Deutschland]]

[[en:Bonn]]</text>
    </revision>
  </page>
  <page>
    <title>Ludwig van Beethoven</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>10053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ludwig van Beethoven''' (getauft 1770 in [[Bonn]]; † 1827 in [[Wien]]) war ein deutscher Komponist und Pianist.

[[Kategorie:Komponist]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Ludwig van Beethoven]]</text>
    </revision>
  </page>
  <page>
    <title>Borussia Dortmund</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>10054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fußballklub
| ort = Dortmund
| gegründet = 1909
| spielstätte = Westfalenstadion
}}
'''Borussia Dortmund''' ist ein Sportverein und im [[Fußball]] ein Rivale des [[FC Bayern München|FC Bayern]].

[[Kategorie:Fußballverein]]</text>
    </revision>
  </page>
  <page>
    <title>Humboldt-Universität zu Berlin</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>10055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Hochschule
| Gründungsdatum = 1810
| Ort = [[Berlin]]
| Trägerschaft = staatlich
}}
Die '''Humboldt-Universität zu Berlin''' ist die älteste Universität in [[Berlin]].

[[Kategorie:Universität]]
[[Kategorie:Organisation (Berlin)]]

[[en:Humboldt University of Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>Bayerische Motoren Werke</title>
    <ns>0</ns>
    <id>56</id>
    <redirect title="BMW" />
    <revision>
      <id>10056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[BMW]]</text>
    </revision>
  </page>
  <page>
    <title>ABBA</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>10057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Band
| Herkunft = [[Stockholm]]
| Genre = Pop
| Gründung = 1972
}}
'''ABBA''' ist eine schwedische Popgruppe, die 1972 in [[Stockholm]] entstand.

[[Kategorie:Band]]

[[en:ABBA]]</text>
    </revision>
  </page>
  <page>
    <title>Die Zauberflöte</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>10058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Oper
| Musik = [[Wolfgang Amadeus Mozart]]
| Libretto = Emanuel Schikaneder
| Uraufführung = 1791
}}
'''''Die Zauberflöte''''' ist eine [[Oper]] von Mozart, die in [[Wien]] uraufgeführt wurde.

[[Kategorie:Musikalisches Werk]]

[[en:The Magic Flute]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Brite</title>
    <ns>14</ns>
    <id>59</id>
    <revision>
      <id>10059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Mann</title>
    <ns>14</ns>
    <id>60</id>
    <revision>
      <id>10060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person]]</text>
    </revision>
  </page>
  <page>
    <title>Alan Turing</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>10061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Alan Turing''' (* 1912 in London; † 1954 in Wilmslow) war ein britischer Mathematiker und Wegbereiter des [[Computer]]s.

[[Kategorie:Mathematiker]]
[[Kategorie:Brite]]
[[Kategorie:Mann]]

[[en:Alan Turing]]</text>
    </revision>
  </page>
  <page>
    <title>Nobelpreis</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>10062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Der '''Nobelpreis''' ist eine von [[Alfred Nobel]] gestiftete Auszeichnung.

[[Kategorie:Wissenschaftspreis]]

[[en:Nobel Prize]]
[[fr:Prix Nobel]]
[[sw:Tuzo ya Nobel]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Werk</title>
    <ns>14</ns>
    <id>63</id>
    <revision>
      <id>10063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Schach</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>10064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Schach''' ist ein Brettspiel für zwei Personen.

[[Kategorie:Sportart]]

[[en:Chess]]</text>
    </revision>
  </page>
  <page>
    <title>Johann Sebastian Bach</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>10065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Johann Sebastian Bach''' (* 1685 in Eisenach; † 1750 in [[Leipzig]]) war ein deutscher Komponist und Organist.

[[Kategorie:Komponist]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Johann Sebastian Bach]]</text>
    </revision>
  </page>
  <page>
    <title>Christlich Demokratische Union Deutschlands</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>10066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Partei
| Gründung = 1945
| Hauptsitz = [[Berlin]]
| Ausrichtung = Christdemokratie
}}
Die '''CDU''' ist eine Partei in [[Deutschland]]. [[Angela Merkel]] führte sie von 2000 bis 2018.

[[Kategorie:Partei]]
[[Kategorie:Gegründet 1945]]

[[en:Christian Democratic Union of Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Goethes Faust</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>10067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Faust''''' ist eine Tragödie in zwei Teilen von [[Goethe]].

[[Kategorie:Literarisches Werk]]
[[Kategorie:Drama]]

[[en:Goethe's Faust]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Fluggesellschaft</title>
    <ns>14</ns>
    <id>68</id>
    <revision>
      <id>10068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Unternehmen]]</text>
    </revision>
  </page>
  <page>
    <title>Österreich</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>10069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat
| HAUPTSTADT = [[Wien]]
| AMTSSPRACHE = [[Deutsche Sprache|Deutsch]]
| WÄHRUNG = Euro
}}
'''Österreich''' ist ein Binnenstaat in Mitteleuropa, der an [[Deutschland]] grenzt.

[[Kategorie:Staat in Europa]]

[[en:Austria]]</text>
    </revision>
  </page>
  <page>
    <title>Prag</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>10070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort
| Staat = Tschechien
| Status = Hauptstadt
| Zeitzone = MEZ
}}
'''Prag''' ist die Hauptstadt Tschechiens und liegt an der Moldau.

[[Kategorie:Hauptstadt in Europa]]
[[Kategorie:Millionenstadt]]

[[en:Prague]]</text>
    </revision>
  </page>
  <page>
    <title>Die Räuber</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>10071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Die Räuber''''' ist das erste veröffentlichte Drama von [[Friedrich Schiller]].

[[Kategorie:Literarisches Werk]]
[[Kategorie:Drama]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Geographisches Objekt</title>
    <ns>14</ns>
    <id>72</id>
    <revision>
      <id>10072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Wien</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>10073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort
| Staat = [[Österreich]]
| Status = Hauptstadt
| Zeitzone = MEZ
}}
'''Wien''' ist die Hauptstadt von [[Österreich]] und liegt an der [[Donau]].

[[Kategorie:Hauptstadt in Europa]]
[[Kategorie:Millionenstadt]]

[[en:Vienna]]</text>
    </revision>
  </page>
  <page>
    <title>Merkur</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>10074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Merkur''' steht für:
* [[Merkur (Planet)]], den sonnennächsten Planeten
* [[Mercurius]], einen römischen Gott

{{Begriffsklärung}}

[[en:Mercury]]
[[fr:Mercure]]
[[ru:Меркурий (значения)]]</text>
    </revision>
  </page>
  <page>
    <title>Elbe</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>10075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluss
| LAGE = Europa
| QUELLE = Riesengebirge
| MÜNDUNG = Nordsee
}}
Die '''Elbe''' ist ein Fluss, der durch Dresden und [[Hamburg]] fließt.

[[Kategorie:Fluss in Europa]]</text>
    </revision>
  </page>
  <page>
    <title>Hamburg</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>10076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Hamburg''' ist eine Hafenstadt an der [[Elbe]] und zugleich ein Land in [[Deutschland]].

[[Kategorie:Ort in Deutschland]]
[[Kategorie:Millionenstadt]]

[[en:Hamburg]]</text>
    </revision>
  </page>
  <page>
    <title>Queen (Band)</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>10077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Band
| Herkunft = London
| Genre = Rock
| Gründung = 1970
}}
'''Queen''' ist eine britische Rockband, deren Sänger [[Freddie Mercury]] war.

[[Kategorie:Band]]
[[Kategorie:Gegründet 1970]]

[[en:Queen (band)]]</text>
    </revision>
  </page>
  <page>
    <title>Berliner Philharmoniker</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>10078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''Berliner Philharmoniker''' sind ein 1882 gegründetes Sinfonieorchester.

[[Kategorie:Orchester]]
[[Kategorie:Organisation (Berlin)]]

[[en:Berlin Philharmonic]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Literarisches Werk</title>
    <ns>14</ns>
    <id>79</id>
    <revision>
      <id>10079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Werk]]</text>
    </revision>
  </page>
  <page>
    <title>Siemens</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>10080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unternehmen
| Gründungsdatum = 1847
| Sitz = [[Berlin]] und [[München]]
| Branche = Elektrotechnik
}}
Die '''Siemens AG''' ist ein Konzern, den [[Werner von Siemens]] mitgegründet hat.

[[Kategorie:Unternehmen (München)]]
[[Kategorie:Gegründet 1847]]

[[en:Siemens]]</text>
    </revision>
  </page>
  <page>
    <title>Berlin</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>10081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort
| Staat = [[Deutschland]]
| Status = Hauptstadt und Land
| Zeitzone = MEZ
}}
'''Berlin''' ist die Hauptstadt von [[Deutschland]]. In Berlin steht das [[Brandenburger Tor]].

[[Kategorie:Hauptstadt in Europa]]
[[Kategorie:Millionenstadt]]

[[en:Berlin]]
[[sw:Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Person</title>
    <ns>14</ns>
    <id>82</id>
    <revision>
      <id>10082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Airbus A380</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>10083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Flugzeug
| Typ = Großraumflugzeug
| Hersteller = Airbus
| Erstflug = 2005
}}
Der '''Airbus A380''' ist ein vierstrahliges Verkehrsflugzeug, das auch die [[Lufthansa]] gekauft hat.

[[Kategorie:Flugzeugtyp]]

[[en:Airbus A380]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Darwin</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>10084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Charles Darwin''' (1809–1882) war ein britischer Naturforscher, der die [[Evolution]] durch natürliche Auslese erklärte.

[[Kategorie:Brite]]
[[Kategorie:Mann]]

[[en:Charles Darwin]]
[[sw:Charles Darwin]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Organisation</title>
    <ns>14</ns>
    <id>85</id>
    <revision>
      <id>10085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Werner von Siemens</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>10086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Werner von Siemens''' (* 1816 in Lenthe; † 1892 in Charlottenburg) war ein Erfinder und Mitgründer von [[Siemens]].

[[Kategorie:Erfinder]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Werner von Siemens]]</text>
    </revision>
  </page>
  <page>
    <title>Deutschland</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>10087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat
| HAUPTSTADT = [[Berlin]]
| AMTSSPRACHE = [[Deutsche Sprache|Deutsch]]
| WÄHRUNG = Euro
}}
'''Deutschland''' ist ein Bundesstaat in Mitteleuropa, der aus 16 Ländern besteht.

[[Kategorie:Staat in Europa]]

[[en:Germany]]
[[sw:Ujerumani]]</text>
    </revision>
  </page>
  <page>
    <title>Zeus</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>10088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Zeus''' ist in der griechischen Mythologie der oberste Gott.

[[Kategorie:Griechische Gottheit]]

[[en:Zeus]]</text>
    </revision>
  </page>
  <page>
    <title>Automobil</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>10089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Ein '''Automobil''' ist ein mehrspuriges Fahrzeug mit eigenem Motor.

[[Kategorie:Technik]]

[[en:Car]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Universität</title>
    <ns>14</ns>
    <id>90</id>
    <revision>
      <id>10090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Alfred Nobel</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>10091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Alfred Nobel''' (* 1833 in [[Stockholm]]; † 1896 in Sanremo) war ein schwedischer Chemiker. Er stiftete den [[Nobelpreis]].

[[Kategorie:Erfinder]]
[[Kategorie:Schwede]]
[[Kategorie:Mann]]

[[en:Alfred Nobel]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Hauptstadt in Europa</title>
    <ns>14</ns>
    <id>92</id>
    <revision>
      <id>10092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Ort]]</text>
    </revision>
  </page>
  <page>
    <title>Carl Benz</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>10093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Carl Benz''' (1844–1929) war ein deutscher Ingenieur. Er ließ 1886 ein [[Automobil]] patentieren.

[[Kategorie:Erfinder]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Carl Benz]]</text>
    </revision>
  </page>
  <page>
    <title>Freddie Mercury</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>10094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Freddie Mercury''' (* 1946 auf Sansibar; † 1991 in London) war der Sänger der Band [[Queen (Band)|Queen]].

[[Kategorie:Sänger]]
[[Kategorie:Brite]]
[[Kategorie:Mann]]

[[en:Freddie Mercury]]
[[sw:Freddie Mercury]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Fluss in Europa</title>
    <ns>14</ns>
    <id>95</id>
    <revision>
      <id>10095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographisches Objekt]]</text>
    </revision>
  </page>
  <page>
    <title>Linux</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>10096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Betriebssystem
| Entwickler = Linus Torvalds und andere
| Lizenz = GPL
| Erscheinungsjahr = 1991
}}
'''Linux''' ist eine Familie freier Betriebssysteme für [[Computer]].

[[Kategorie:Software]]

[[en:Linux]]
[[sw:Linux]]</text>
    </revision>
  </page>
  <page>
    <title>CDU</title>
    <ns>0</ns>
    <id>97</id>
    <redirect title="Christlich Demokratische Union Deutschlands" />
    <revision>
      <id>10097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Christlich Demokratische Union Deutschlands]]</text>
    </revision>
  </page>
  <page>
    <title>Max-Planck-Gesellschaft</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>10098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Die '''Max-Planck-Gesellschaft''' ist ein Verein für Grundlagenforschung, benannt nach [[Max Planck]].

[[Kategorie:Forschungsorganisation]]
[[Kategorie:Gegründet 1948]]

[[en:Max Planck Society]]</text>
    </revision>
  </page>
  <page>
    <title>BMW</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>10099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unternehmen
| Gründungsdatum = 1916
| Sitz = [[München]]
| Branche = Automobilindustrie
}}
'''BMW''' ist ein Hersteller von [[Automobil]]en und Motorrädern mit Sitz in [[München]].

[[Kategorie:Unternehmen (München)]]
[[Kategorie:Automobilhersteller]]

[[en:BMW]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Ort in Deutschland</title>
    <ns>14</ns>
    <id>100</id>
    <revision>
      <id>10100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Ort]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Automobilhersteller</title>
    <ns>14</ns>
    <id>101</id>
    <revision>
      <id>10101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Unternehmen]]</text>
    </revision>
  </page>
  <page>
    <title>Stuttgart</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>10102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Gemeinde in Deutschland
| Art = Stadt
| Bundesland = Baden-Württemberg
| Kfz = S
}}
'''Stuttgart''' ist eine Großstadt am Neckar und Sitz der [[Mercedes-Benz Group]].

[[Kategorie:Ort in Deutschland]]

[[en:Stuttgart]]</text>
    </revision>
  </page>
  <page>
    <title>Computer</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>10103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Ein '''Computer''' ist ein Gerät, das Daten nach einem Programm verarbeitet.

[[Kategorie:Technik]]

[[en:Computer]]
[[sw:Kompyuta]]</text>
    </revision>
  </page>
  <page>
    <title>Max Planck</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>10104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Max Planck''' (* 1858 in Kiel; † 1947 in Göttingen) war ein deutscher Physiker. Er lehrte in [[Berlin]].

{{Personendaten
|NAME=Planck, Max
|KURZBESCHREIBUNG=deutscher Physiker
|GEBURTSDATUM=23. April 1858
|GEBURTSORT=Kiel
}}

[[Kategorie:Physiker]]
[[Kategorie:Nobelpreisträger]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Max Planck]]</text>
    </revision>
  </page>
  <page>
    <title>Lufthansa</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>10105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluggesellschaft
| IATA = LH
| Gründung = 1953
| Allianz = Star Alliance
}}
Die '''Lufthansa''' ist eine deutsche Fluggesellschaft mit Drehkreuzen in Frankfurt und [[München]].

[[Kategorie:Fluggesellschaft]]

[[en:Lufthansa]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Unternehmen (München)</title>
    <ns>14</ns>
    <id>106</id>
    <revision>
      <id>10106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Unternehmen]]</text>
    </revision>
  </page>
  <page>
    <title>Allianz Arena</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>10107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Stadion
| Ort = [[München]]
| Eröffnung = 2005
| Architekt = Herzog &amp; de Meuron
}}
Die '''Allianz Arena''' ist ein Stadion in [[München]], in dem der [[FC Bayern München|FC Bayern]] spielt.

[[Kategorie:Bauwerk in Deutschland]]
[[Kategorie:Fußballstadion]]

[[en:Allianz Arena]]</text>
    </revision>
  </page>
  <page>
    <title>FC Liverpool</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>10108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fußballklub
| ort = [[Liverpool]]
| gegründet = 1892
| spielstätte = Anfield
}}
Der '''FC Liverpool''' ist ein 1892 gegründeter englischer Fußballverein.

[[Kategorie:Fußballverein]]

[[en:Liverpool F.C.]]
[[sw:Liverpool F.C.]]</text>
    </revision>
  </page>
  <page>
    <title>Angela Merkel</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>10109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Angela Merkel''' (* 17. Juli 1954 in [[Hamburg]]) ist eine ehemalige deutsche Politikerin ([[CDU]]). Sie war von 2005 bis 2021 Bundeskanzlerin.

{{Personendaten
|NAME=Merkel, Angela
|KURZBESCHREIBUNG=deutsche Politikerin
|GEBURTSDATUM=17. Juli 1954
|GEBURTSORT=Hamburg
}}

[[Kategorie:Politiker]]
[[Kategorie:Deutscher]]
[[Kategorie:Frau]]

[[en:Angela Merkel]]
[[sw:Angela Merkel]]</text>
    </revision>
  </page>
  <page>
    <title>Clara Schumann</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>10110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Clara Schumann''' (* 1819 in [[Leipzig]]; † 1896 in Frankfurt am Main) war eine deutsche Pianistin und Komponistin.

[[Kategorie:Komponist]]
[[Kategorie:Deutscher]]
[[Kategorie:Frau]]</text>
    </revision>
  </page>
  <page>
    <title>Einstein</title>
    <ns>0</ns>
    <id>111</id>
    <redirect title="Albert Einstein" />
    <revision>
      <id>10111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>John Lennon</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>10112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''John Lennon''' (* 1940 in [[Liverpool]]; † 1980 in New York) war ein britischer Musiker und Gründer der Beatles.

[[Kategorie:Sänger]]
[[Kategorie:Brite]]
[[Kategorie:Mann]]

[[en:John Lennon]]</text>
    </revision>
  </page>
  <page>
    <title>Deutsche Bahn</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>10113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unternehmen
| Gründungsdatum = 1994
| Sitz = [[Berlin]]
| Branche = Verkehr
}}
Die '''Deutsche Bahn''' ist ein Eisenbahnunternehmen im Besitz des Bundes.

[[Kategorie:Organisation (Berlin)]]
[[Kategorie:Gegründet 1994]]</text>
    </revision>
  </page>
  <page>
    <title>Tansania</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>10114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat
| HAUPTSTADT = Dodoma
| AMTSSPRACHE = Swahili, Englisch
| WÄHRUNG = Tansania-Schilling
}}
'''Tansania''' ist ein Staat in Ostafrika, in dem der [[Kilimandscharo]] liegt.

[[Kategorie:Staat in Afrika]]

[[en:Tanzania]]
[[sw:Tanzania]]</text>
    </revision>
  </page>
  <page>
    <title>Benz</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>10115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Benz''' ist der Familienname von:
* [[Bertha Benz]] (1849–1944), Automobilpionierin
* [[Carl Benz]] (1844–1929), Ingenieur

{{Begriffsklärung}}

[[Kategorie:Familienname]]</text>
    </revision>
  </page>
  <page>
    <title>Fußball</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>10116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Fußball''' ist eine Sportart für zwei Mannschaften mit je elf Spielern.

[[Kategorie:Sportart]]

[[en:Association football]]
[[fr:Football]]
[[sw:Mpira wa miguu]]</text>
    </revision>
  </page>
  <page>
    <title>Evolution</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>10117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Unter '''Evolution''' versteht man den Wandel erblicher Merkmale über Generationen.

[[Kategorie:Biologie]]

[[en:Evolution]]</text>
    </revision>
  </page>
  <page>
    <title>Konrad Zuse</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>10118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Konrad Zuse''' (* 1910 in Deutsch-Wilmersdorf; † 1995 in Hünfeld) war ein deutscher Ingenieur. Er baute 1941 in [[Berlin]] den [[Computer]] Z3.

[[Kategorie:Erfinder]]
[[Kategorie:Deutscher]]
[[Kategorie:Mann]]

[[en:Konrad Zuse]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Person nach Tätigkeit</title>
    <ns>14</ns>
    <id>119</id>
    <revision>
      <id>10119</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Komponist</title>
    <ns>14</ns>
    <id>120</id>
    <revision>
      <id>10120</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person nach Tätigkeit]]</text>
    </revision>
  </page>
  <page>
    <title>ETH Zürich</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>10121</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Hochschule
| Gründungsdatum = 1855
| Ort = Zürich
| Trägerschaft = staatlich
}}
Die '''ETH Zürich''' ist eine technische Hochschule in der Schweiz.

[[Kategorie:Universität]]

[[en:ETH Zurich]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Deutscher</title>
    <ns>14</ns>
    <id>122</id>
    <revision>
      <id>10122</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Person]]</text>
    </revision>
  </page>
</mediawiki>
