export default `
1. Which ancient city is famous for an early democracy?
Athens | Sparta | Babylon | Thebes
Citizens voted on laws themselves, but women and enslaved people had no vote.

2. Who founded the Mongol Empire?
Genghis Khan | Kublai Khan | Attila | Tamerlane
He united the Mongol tribes in 1206. Kublai was his grandson.

3. Mansa Musa, famous for his gold, ruled which empire?
Mali | Egypt | Persia | Ethiopia
His journey to Mecca in 1324 made West Africa’s wealth famous far away.

4. What did the Rosetta Stone help scholars do?
Read hieroglyphs | Find hidden tombs | Predict eclipses | Measure the pyramids
It has one message in three scripts, and scholars could already read the Greek.

5. In which year did World War II end?
1945 | 1918 | 1929 | 1939
It ended after six years, and the United Nations was founded that same year.

6. Mesopotamia lay between which two rivers?
Tigris and Euphrates | Nile and Congo | Indus and Ganges | Rhine and Danube
The name means “between the rivers”. Most of it is in Iraq today.

7. What was the Black Death?
A plague | A famine | A war | A volcanic eruption
In the mid-1300s this disease killed a third or more of Europe’s people.

8. Which city stands where the Aztec capital Tenochtitlan stood?
Mexico City | Lima | Guatemala City | Havana
The Aztecs built it on an island in a lake, with canals and causeways.

9. Who won Nobel Prizes in both physics and chemistry?
Marie Curie | Albert Einstein | Isaac Newton | Louis Pasteur
She studied radioactivity and helped discover polonium and radium.

10. Bronze is made mainly from which two metals?
Copper and tin | Iron and lead | Gold and silver | Copper and iron
The mix is harder than either metal, so it made better tools.

11. In which country did the Industrial Revolution begin?
Britain | Germany | Japan | The United States
In the 1700s, machines driven by water and steam moved work into factories.

12. Which medicine did Alexander Fleming discover in a moldy dish?
Penicillin | Aspirin | Insulin | Cough syrup
In 1928 he noticed that the mold killed the bacteria around it.

13. Which city was divided by a wall from 1961 to 1989?
Berlin | Vienna | Moscow | Warsaw
East Germany built the wall to stop its people from leaving for the West.

14. Where did the digits 0 to 9 and their place-value system begin?
India | Rome | Greece | England
Scholars writing in Arabic passed them on, so we call them Hindu-Arabic numerals.

15. Who was the first Roman emperor?
Augustus | Julius Caesar | Nero | Constantine
Julius Caesar was never emperor. His adopted son Augustus took that role in 27 BCE.

16. Which Europeans reached North America about 500 years before Columbus?
The Norse | The Romans | The Dutch | The Portuguese
Remains of their houses, about 1,000 years old, were found in Newfoundland.

17. What did suffragists campaign for?
Votes for women | Shorter work days | Lower taxes | Free schools
Suffrage means the right to vote. New Zealand’s women won it in 1893.

18. Which of these is a primary source about a battle?
A soldier’s diary | A modern textbook | A recent movie | A website quiz
A primary source comes from someone who was there at the time.

19. Which general led elephants over the Alps to attack Rome?
Hannibal | Alexander | Spartacus | Napoleon
He came from Carthage, in North Africa, and crossed in 218 BCE.

20. Whose expedition was the first to sail around the world?
Magellan’s | Columbus’s | Cook’s | Vasco da Gama’s
Magellan died on the way. Elcano brought the last ship home in 1522.

21. What does the word Renaissance mean?
Rebirth | Revolt | Religion | Royalty
Artists and thinkers in Italy brought ancient Greek and Roman ideas back to life.

22. What did the Inca use to keep records?
Knotted cords | Clay tablets | Paper scrolls | Wax boards
On a quipu, the kind and place of each knot stood for a number.

23. Which U.S. president issued the Emancipation Proclamation?
Abraham Lincoln | George Washington | Thomas Jefferson | John Adams
In 1863 it declared enslaved people in the rebelling states to be free.

24. The storming of the Bastille was part of which revolution?
The French | The Russian | The American | The Mexican
A Paris crowd seized the fortress prison on July 14, 1789.

25. Which Chinese teacher stressed respect for parents and good conduct?
Confucius | Socrates | Zheng He | Ashoka
His students collected his sayings in a book called the Analects.

26. Who led the first team to reach the South Pole?
Roald Amundsen | Robert Scott | Ernest Shackleton | Edmund Hillary
His Norwegian team used skis and sled dogs, and arrived in December 1911.

27. Which people built the cities of Tikal and Chichén Itzá?
The Maya | The Inca | The Aztecs | The Navajo
The Maya had writing, exact calendars and a sign for zero.

28. Which of these years is the earliest?
500 BCE | 100 BCE | 50 CE | 400 CE
BCE years count backward, so a bigger number means longer ago.

29. What was Sputnik 1?
The first satellite launched | The first jet airliner | The first nuclear submarine | The first computer
The Soviet Union sent it into orbit in 1957, which began the space race.

30. What let early people settle in large, lasting villages?
Farming | Gunpowder | Printing | Coins
Crops and herds gave a steady supply of food in one place.
`;
