# From pivot, which does not replace this file once it is edited: c1d2eb7299ff5a1a
# To draw the plot again, run: gnuplot speed-up-uniform-0.20.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.20.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.20.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.20.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        5.8349      4.57522     6.49029
7        14.7204     13.6012     18.0938
10       36.5506     17.3279     40.5204
14       74.9618     37.5892     80.4975
20       95.6897     58.4322     104.797
28       159.722     117.849     170.824
40       223.256     172.936     264.101
56       427.315     239.961     434.05
75       418.491     347.822     430.983
100      545.639     467.558     587.236
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        5.46573     4.58521     6.19924
7        13.3582     11.811      14.3993
10       30.596      25.1476     32.7685
14       59.228      33.9582     68.2509
20       107.767     62.8936     118.473
28       169.118     87.9133     187.817
40       258.065     192.474     292.704
56       439.524     332.529     474.133
75       399.072     255.984     448.166
100      525.391     490.405     593.648
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        5.52398     4.82486     6.71846
7        13.8117     12.7335     14.8881
10       28.5891     19.9815     31.6874
14       45.8879     17.0381     50.5697
20       18.7184     6.17241     20.0159
28       15.9722     9.18694     21.4735
40       26.087      20.2636     28.8194
56       26.1473     23.0569     27.1426
75       27.7419     19.6859     27.9454
100      24.4545     21.5081     25.6717
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        3.30149     2.47959     3.54941
7        6.62963     6.30892     6.94898
10       10.1316     5.8657      10.9683
14       15.538      10.894      18.0892
20       23.8197     21.9823     24.6445
28       27.0588     12.2403     31.913
40       39.6694     37.136      42.9868
56       47.0918     40.4459     48.2007
75       31.2727     24.4373     31.2727
100      32.4096     31.5868     32.9093
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.68103     2.49349     3.01058
7        3.59438     3.49373     3.76606
10       4.73361     4.53439     5.30612
14       6.0468      5.90195     6.70748
20       7.4         6.69941     8.18768
28       9.50413     8.34029     10.3313
40       11.5385     10.5046     12.6611
56       13.7761     12.837      14.4576
75       15.3571     13.4549     15.6434
100      17.1338     11.8097     19.4142
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.683516    0.584608    0.721492
7        0.886139    0.822996    0.920614
10       0.888462    0.848481    0.92959
14       0.815615    0.789055    0.861325
20       0.49115     0.464336    0.523382
28       0.589744    0.536707    0.618285
40       0.645161    0.626775    0.690838
56       0.65461     0.596353    0.678957
75       0.693548    0.638401    0.718165
100      0.679293    0.653153    0.684592
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.21484     1.12437     1.31029
7        1.40945     1.32794     1.44147
10       1.42593     1.40518     1.50416
14       1.40688     1.35576     1.48445
20       1.37546     1.24638     1.42937
28       1.23656     1.1457      1.4015
40       1.25326     1.21695     1.3395
56       1.17132     1.1014      1.22237
75       1.27407     1.10664     1.27407
100      1.11157     1.08874     1.1183
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.912023    0.874193    0.99764
7        0.94709     0.928696    0.991689
10       0.950617    0.914702    1.0186
14       0.960861    0.946298    1.00759
20       0.973684    0.905374    1.04396
28       0.978723    0.882722    1.06569
40       1.00418     0.952452    1.10242
56       1.00326     0.939491    1.04759
75       1.06173     0.932285    1.0664
100      0.967626    0.936125    0.977628
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on uniform:0.20' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.33218 : 829.82]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.42191 : 1.6554]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle
unset multiplot
unset output
